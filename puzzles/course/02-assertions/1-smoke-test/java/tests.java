@Test
void doesNotCrash() {
    Waiter.tip(2000, 10);
}

@Test
void isSomething() {
    assertTrue(Waiter.tip(2000, 10) > 0);
}

@Test
void isLessThanTheBill() {
    assertTrue(Waiter.tip(2000, 10) < 2000);
}
