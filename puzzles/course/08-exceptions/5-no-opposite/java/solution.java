@Test
void theDeepest() {
    assertEquals(128, Diver.distance(Byte.MIN_VALUE));
}
