@Test
void sevenIsLoud() {
    assertFalse(Night.isQuiet(7));
}
