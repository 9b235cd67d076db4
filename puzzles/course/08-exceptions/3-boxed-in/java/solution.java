@Test
void largeAndMissingScores() {
    assertTrue(Match.isTie(1000, 1000));
    assertTrue(Match.isTie(null, null));
}
