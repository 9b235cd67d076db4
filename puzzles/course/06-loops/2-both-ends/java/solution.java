@Test
void wrongAtTheStart() {
    assertFalse(Numbers.isSorted(new int[] {2, 1}));
}
