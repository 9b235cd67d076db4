@Test
void elevenSquared() {
    assertFalse(Primes.isPrime((byte) 121));
}
