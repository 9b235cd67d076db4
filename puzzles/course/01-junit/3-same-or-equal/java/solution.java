@Test
void comparesTheLetters() {
    assertTrue(Cave.opens(new String("sesame")));
    assertFalse(Cave.opens("SESAME"));
    assertFalse(Cave.opens(null));
}
