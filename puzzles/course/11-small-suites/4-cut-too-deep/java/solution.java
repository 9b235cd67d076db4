@Test
void aPairAtTheEnds() {
    assertEquals(5, Slots.payout('7', '$', '7'));
}
