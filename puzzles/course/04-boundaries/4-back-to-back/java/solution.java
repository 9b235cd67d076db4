@Test
void aThenB() {
    assertFalse(Meetings.clash(9, 10, 10, 11));
}

@Test
void bThenA() {
    assertFalse(Meetings.clash(10, 11, 9, 10));
}

@Test
void theSameSingleHour() {
    assertTrue(Meetings.clash(9, 10, 9, 10));
}
