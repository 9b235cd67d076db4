@Test
void justBelowTheCap() {
    assertEquals(15, Thermostat.target(15, true));
}
