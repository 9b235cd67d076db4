@Test
void overshoots() {
    assertEquals(2, Frog.hops(4));
}
