@Test
void roundsOnlyAtTheEnd() {
    assertEquals(2, Sums.sale(3));
}

@Test
void atTheVeryTop() {
    assertFalse(Sums.hasRoom(Integer.MAX_VALUE, 10));
}
