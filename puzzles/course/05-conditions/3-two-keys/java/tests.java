@Test
void bothKeys() {
    assertTrue(Vault.opens(true, true));
}

@Test
void noKeys() {
    assertFalse(Vault.opens(false, false));
}
