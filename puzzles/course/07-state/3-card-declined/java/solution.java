@Test
void declinedThenEmptied() {
    var card = new GiftCard(10);
    assertFalse(card.pay(11));
    assertTrue(card.pay(10));
    assertFalse(card.pay(1));
}
