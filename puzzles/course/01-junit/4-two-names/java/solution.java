@Test
void sortsACopy() {
    int[] times = {9, 8, 7};
    int[] ranking = Race.ranking(times);
    assertArrayEquals(new int[] {7, 8, 9}, ranking);
    assertArrayEquals(new int[] {9, 8, 7}, times);
}
