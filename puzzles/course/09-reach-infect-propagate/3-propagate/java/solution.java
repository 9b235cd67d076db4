@Test
void onePointShort() {
    assertEquals(0, Hotel.stars(12, true));
}

@Test
void justEnough() {
    assertEquals(1, Hotel.stars(13, true));
}
