@Test
void sorted() {
    assertTrue(Numbers.isSorted(new int[] {}));
    assertTrue(Numbers.isSorted(new int[] {4}));
    assertTrue(Numbers.isSorted(new int[] {1, 2, 2, 9}));
}

@Test
void wrongInTheMiddle() {
    assertFalse(Numbers.isSorted(new int[] {1, 5, 3, 9}));
}

@Test
void wrongAtTheEnd() {
    assertFalse(Numbers.isSorted(new int[] {1, 3, 9, 5}));
}
