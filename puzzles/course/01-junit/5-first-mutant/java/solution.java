@Test
void redAfterAmber() {
    var next = Traffic.next(Traffic.Light.AMBER);
    assertEquals(Traffic.Light.RED, next);
}
