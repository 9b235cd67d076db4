@Test
void lowest() {
    assertEquals(10, Thermostat.target((byte) 9, false));
    assertEquals(11, Thermostat.target((byte) 11, false));
}

@Test
void highest() {
    assertEquals(27, Thermostat.target((byte) 27, false));
    assertEquals(28, Thermostat.target((byte) 29, false));
}

@Test
void away() {
    assertEquals(12, Thermostat.target((byte) 12, true));
    assertEquals(16, Thermostat.target((byte) 17, true));
}
