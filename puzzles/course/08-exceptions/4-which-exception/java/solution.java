@Test
void exactlyThisException() {
    assertThrowsExactly(IllegalArgumentException.class,
            () -> Cake.slice(0));
}
