@Test
void halves() {
    assertEquals("0, even", Halves.halve(0));
    assertEquals("3, odd", Halves.halve(7));
    assertEquals("-4, even", Halves.halve(-8));
}
