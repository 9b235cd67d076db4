@Test
void withAPool() {
    assertEquals(2, Hotel.stars(40, true));
    assertEquals(4, Hotel.stars(75, true));
    assertEquals(5, Hotel.stars(112, true));
}
