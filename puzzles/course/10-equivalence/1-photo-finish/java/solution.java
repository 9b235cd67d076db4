@Test
void anaKeepsTheTitle() {
    assertEquals("Ana", Contest.champion(5, 5));
}
