@Test
void below() {
    assertTrue(Bus.travelsFree(11));
}

@Test
void on() {
    assertFalse(Bus.travelsFree(12));
}

@Test
void above() {
    assertFalse(Bus.travelsFree(13));
}
