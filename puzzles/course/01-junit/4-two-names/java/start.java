@Test
void ranks() {
    int[] times = {9, 8};
    int[] ranking = Race.ranking(times);
    assertArrayEquals(new int[] {8, 9}, ranking);
}
