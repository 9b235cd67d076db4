@Test
void sideOfThree() {
    assertEquals(9, Square.area(3));
}
