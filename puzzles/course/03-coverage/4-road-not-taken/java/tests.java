@Test
void neither() {
    assertEquals(1234, Order.cost(1234, false, false));
}

@Test
void express() {
    assertEquals(1734, Order.cost(1234, true, false));
    assertEquals(1200, Order.cost(700, true, false));
}

@Test
void coupon() {
    assertEquals(1111, Order.cost(1234, false, true));
    assertEquals(630, Order.cost(700, false, true));
}
