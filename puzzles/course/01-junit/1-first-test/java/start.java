@Test
void findsTheArea() {
    assertEquals(4, Square.area(2));
}
