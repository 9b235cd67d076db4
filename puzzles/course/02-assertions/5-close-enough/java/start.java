@Test
void closeToPi() {
    assertEquals(3.14, Circle.area(1), 0.01);
}
