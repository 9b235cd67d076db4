@Test
void forgivesThenJams() {
    var lock = new Lock();
    lock.open(1);
    lock.open(1);
    assertTrue(lock.open(42));
    lock.open(1);
    assertTrue(lock.open(42));
    lock.open(1);
    lock.open(1);
    lock.open(1);
    assertFalse(lock.open(42));
    assertFalse(lock.open(42));
}
