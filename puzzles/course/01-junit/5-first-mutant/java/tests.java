@Test
void greenAfterRed() {
    var next = Traffic.next(Traffic.Light.RED);
    assertEquals(Traffic.Light.GREEN, next);
}

@Test
void amberAfterGreen() {
    var next = Traffic.next(Traffic.Light.GREEN);
    assertEquals(Traffic.Light.AMBER, next);
}
