@Test
void both() {
    assertEquals(1350, Order.cost(1000, true, true));
}
