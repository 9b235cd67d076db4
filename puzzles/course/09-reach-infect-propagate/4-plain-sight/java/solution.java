@Test
void criticalInTheOpen() {
    assertEquals(60, Fight.damage(10, true, 0));
}
