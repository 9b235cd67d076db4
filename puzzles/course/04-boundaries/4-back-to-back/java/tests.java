@Test
void farApart() {
    assertFalse(Meetings.clash(8, 9, 15, 17));
}

@Test
void oneInsideTheOther() {
    assertTrue(Meetings.clash(8, 17, 11, 14));
}
