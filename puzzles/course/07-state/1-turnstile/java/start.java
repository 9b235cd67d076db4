@Test
void letsOneThrough() {
    var gate = new Turnstile();
    gate.coin();
    assertTrue(gate.push());
}
