@Test
void memberWithASmallOrder() {
    assertEquals(0, Shop.delivery(100, true));
}
