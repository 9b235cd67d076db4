@Test
void aMonth() {
    assertEquals(2_592_000_000L, Timer.millis(30));
}
