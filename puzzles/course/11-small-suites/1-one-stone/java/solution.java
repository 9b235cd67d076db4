@Test
void everythingAtOnce() {
    assertEquals("tea-yes-or-no", Blog.slug(" Tea? Yes or no "));
}
