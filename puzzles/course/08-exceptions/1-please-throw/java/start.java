@Test
void refuses() {
    assertThrows(IllegalArgumentException.class, () -> {
        Year.quarter(0);
        Year.quarter(13);
    });
}
