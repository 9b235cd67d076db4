@Test
void garden() {
    var all = Menu.toppings(Menu.Pizza.GARDEN);
    assertEquals(List.of("olive", "onion", "basil"), all);
}

@Test
void ocean() {
    var all = Menu.toppings(Menu.Pizza.OCEAN);
    assertEquals(List.of("tuna", "prawn", "lemon"), all);
}
