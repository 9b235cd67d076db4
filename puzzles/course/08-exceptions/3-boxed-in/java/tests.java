@Test
void football() {
    assertTrue(Match.isTie(2, 2));
    assertFalse(Match.isTie(2, 1));
}

@Test
void basketball() {
    assertTrue(Match.isTie(98, 98));
    assertFalse(Match.isTie(98, 101));
}
