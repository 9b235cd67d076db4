@Test
void twoFullBoxes() {
    assertEquals(2, Eggs.boxes(12));
}

@Test
void oneEggMore() {
    assertEquals(3, Eggs.boxes(13));
}
