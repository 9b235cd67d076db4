@Test
void opensForTheWord() {
    assertTrue(Cave.opens("sesame"));
    assertFalse(Cave.opens("barley"));
}
