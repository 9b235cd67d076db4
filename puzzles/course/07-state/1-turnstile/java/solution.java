@Test
void locksAgain() {
    var gate = new Turnstile();
    gate.coin();
    assertTrue(gate.push());
    assertFalse(gate.push());
}
