@Test
void coversEveryLine() {
    assertEquals(5, Rainfall.total(new int[] {5, -1, 999}));
}
