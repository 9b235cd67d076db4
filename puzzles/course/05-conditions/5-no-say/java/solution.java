@Test
void eachConditionThatHasASay() {
    assertTrue(Theatre.admits(true, false, false));
    assertFalse(Theatre.admits(false, true, true));
    assertFalse(Theatre.admits(false, false, false));
}
