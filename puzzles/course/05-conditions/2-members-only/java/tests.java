@Test
void free() {
    assertEquals(0, Shop.delivery(5000, false));
    assertEquals(0, Shop.delivery(9000, false));
}

@Test
void charged() {
    assertEquals(700, Shop.delivery(4999, false));
}
