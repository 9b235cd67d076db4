@Test
void ordinary() {
    assertEquals(30, Fight.damage(10, false, 0));
    assertEquals(16, Fight.damage(7, false, 5));
}

@Test
void critical() {
    assertEquals(99, Fight.damage(20, true, 0));
    assertEquals(99, Fight.damage(30, true, 10));
}

@Test
void blocked() {
    assertEquals(0, Fight.damage(2, true, 50));
}
