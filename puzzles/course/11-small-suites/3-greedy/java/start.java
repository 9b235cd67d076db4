@Test
void special() {
    var all = Menu.toppings(Menu.Pizza.SPECIAL);
    assertEquals(List.of("olive", "onion", "tuna", "prawn"), all);
}
