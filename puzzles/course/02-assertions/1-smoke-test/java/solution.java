@Test
void tenPercent() {
    assertEquals(200, Waiter.tip(2000, 10));
}
