@Test
void landsOnTheBank() {
    assertEquals(0, Frog.hops(0));
    assertEquals(1, Frog.hops(3));
    assertEquals(4, Frog.hops(12));
}
