@Test
void sums() {
    assertEquals(7, Dice.points(2, 5));
    assertEquals(9, Dice.points(6, 3));
    assertEquals(5, Dice.points(1, 4));
}

@Test
void doubles() {
    assertEquals(20, Dice.points(2, 2));
    assertEquals(20, Dice.points(6, 6));
}
