@Test
void justBelowTheCap() {
    assertEquals(15, Thermostat.target((byte) 15, true));
}
