@Test
void toEightPlaces() {
    assertEquals(12.566370614, Circle.area(2), 1e-8);
}
