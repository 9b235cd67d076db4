@Test
void snakeEyes() {
    assertEquals(0, Dice.points(1, 1));
}
