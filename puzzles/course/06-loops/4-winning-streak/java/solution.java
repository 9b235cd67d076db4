@Test
void bestInTheMiddle() {
    assertEquals(2, Season.bestStreak("WLWWLW"));
}
