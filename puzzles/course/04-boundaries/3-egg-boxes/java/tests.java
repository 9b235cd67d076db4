@Test
void aFew() {
    assertEquals(1, Eggs.boxes(3));
    assertEquals(2, Eggs.boxes(9));
}
