@Test
void lowest() {
    assertEquals(10, Thermostat.target(9, false));
    assertEquals(11, Thermostat.target(11, false));
}

@Test
void highest() {
    assertEquals(27, Thermostat.target(27, false));
    assertEquals(28, Thermostat.target(29, false));
}

@Test
void away() {
    assertEquals(12, Thermostat.target(12, true));
    assertEquals(16, Thermostat.target(17, true));
}
