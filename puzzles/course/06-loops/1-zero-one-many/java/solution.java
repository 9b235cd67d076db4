@Test
void zero() {
    assertEquals("nobody", RollCall.list(List.of()));
}

@Test
void one() {
    assertEquals("Ana", RollCall.list(List.of("Ana")));
}

@Test
void many() {
    var names = List.of("Ana", "Bo", "Cy");
    assertEquals("Ana, Bo and Cy", RollCall.list(names));
}
