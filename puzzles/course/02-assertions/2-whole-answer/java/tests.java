@Test
void hasTheSeconds() {
    assertEquals(5, Stopwatch.split(90_125).get(2));
}
