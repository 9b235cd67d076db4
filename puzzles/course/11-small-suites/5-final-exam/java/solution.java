@Test
void lastFreeMinute() {
    assertEquals(0, Parking.fee(15, false));
}

@Test
void firstPaidMinute() {
    assertEquals(300, Parking.fee(16, false));
}

@Test
void exactlyTwoHours() {
    assertEquals(600, Parking.fee(120, false));
}

@Test
void residentAllDay() {
    assertEquals(1000, Parking.fee(600, true));
}
