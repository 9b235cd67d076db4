@Test
void exactlyThisException() {
    assertThrowsExactly(IllegalArgumentException.class,
            () -> Cake.slice((byte) 0));
}
