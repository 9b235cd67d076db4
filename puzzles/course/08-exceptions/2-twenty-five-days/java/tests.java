@Test
void upToThreeWeeks() {
    assertEquals(0L, Timer.millis(0));
    assertEquals(86_400_000L, Timer.millis(1));
    assertEquals(604_800_000L, Timer.millis(7));
    assertEquals(1_814_400_000L, Timer.millis(21));
}

@Test
void backwards() {
    assertEquals(-172_800_000L, Timer.millis(-2));
}
