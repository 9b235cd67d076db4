@Test
void justTallEnough() {
    assertTrue(Coaster.mayRide(120));
}

@Test
void justTooShort() {
    assertFalse(Coaster.mayRide(119));
}
