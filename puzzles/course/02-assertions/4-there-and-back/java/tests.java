@Test
void comesBack() {
    var text = "the quick brown fox jumps over a lazy dog!";
    assertEquals(text, Caesar.decode(Caesar.encode(text)));
}

@Test
void hidesTheText() {
    assertNotEquals("attack", Caesar.encode("attack"));
}
