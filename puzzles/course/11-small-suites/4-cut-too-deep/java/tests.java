@Test
void threeOfAKind() {
    assertEquals(50, Slots.payout('7', '7', '7'));
}

@Test
void twoOfAKind() {
    assertEquals(5, Slots.payout('7', '7', '$'));
}

@Test
void nothing() {
    assertEquals(0, Slots.payout('7', '$', '#'));
}
