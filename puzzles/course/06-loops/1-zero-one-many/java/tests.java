@Test
void two() {
    var names = List.of("Ana", "Bo");
    assertEquals("Ana and Bo", RollCall.list(names));
}
