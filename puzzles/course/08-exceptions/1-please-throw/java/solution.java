@Test
void onBothBoundaries() {
    assertThrows(IllegalArgumentException.class,
            () -> Year.quarter(0));
    assertThrows(IllegalArgumentException.class,
            () -> Year.quarter(13));
    assertEquals(4, Year.quarter(12));
}
