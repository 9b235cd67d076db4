@Test
void negativeAndOdd() {
    assertEquals("-3, odd", Halves.halve(-7));
}
