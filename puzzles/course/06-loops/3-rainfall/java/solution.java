@Test
void somethingAfterEach() {
    int[] readings = {1, -5, 2, 999, 4};
    assertEquals(3, Rainfall.total(readings));
}
