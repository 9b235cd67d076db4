@Test
void plainNumber() {
    assertEquals("7", FizzBuzz.say(7));
}
