@Test
void withEverything() {
    assertEquals(330, Cafe.coffee(true, true));
}
