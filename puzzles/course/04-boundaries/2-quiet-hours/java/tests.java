@Test
void evening() {
    assertFalse(Night.isQuiet(21));
    assertTrue(Night.isQuiet(22));
    assertTrue(Night.isQuiet(23));
}

@Test
void morning() {
    assertTrue(Night.isQuiet(0));
    assertTrue(Night.isQuiet(6));
    assertFalse(Night.isQuiet(8));
}
