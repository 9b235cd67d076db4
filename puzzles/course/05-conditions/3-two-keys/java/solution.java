@Test
void oneKeyIsNotEnough() {
    assertFalse(Vault.opens(true, false));
    assertFalse(Vault.opens(false, true));
}
