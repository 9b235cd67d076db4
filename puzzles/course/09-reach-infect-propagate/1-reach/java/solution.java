@Test
void findsTheGold() {
    assertEquals("gold", Safe.turn(63));
}
