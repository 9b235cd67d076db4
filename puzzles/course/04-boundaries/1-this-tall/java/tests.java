@Test
void adult() {
    assertTrue(Coaster.mayRide(175));
}

@Test
void toddler() {
    assertFalse(Coaster.mayRide(90));
}
