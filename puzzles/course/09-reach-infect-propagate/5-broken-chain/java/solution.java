@Test
void neverSixBars() {
    assertEquals(5, Phone.bars((byte) 120));
}
