@Test
void anaKeepsTheTitle() {
    assertEquals("Ana", Contest.champion((byte) 5, (byte) 5));
}
