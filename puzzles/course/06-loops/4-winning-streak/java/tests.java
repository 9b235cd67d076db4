@Test
void threeWins() {
    assertEquals(3, Season.bestStreak("WWWL"));
}
