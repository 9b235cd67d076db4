@Test
void neverSixBars() {
    assertEquals(5, Phone.bars(120));
}
