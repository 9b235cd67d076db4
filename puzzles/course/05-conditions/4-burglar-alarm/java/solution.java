@Test
void door() {
    assertTrue(Alarm.rings(true, true, false));
}

@Test
void window() {
    assertTrue(Alarm.rings(true, false, true));
}

@Test
void allShut() {
    assertFalse(Alarm.rings(true, false, false));
}

@Test
void disarmed() {
    assertFalse(Alarm.rings(false, true, false));
}
