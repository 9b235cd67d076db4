@Test
void moreThanADay() {
    assertEquals(List.of(25, 2, 5), Stopwatch.split(90_125));
}
