@Test
void plain() {
    assertEquals(300, Cafe.coffee(false, false));
}
