@Test
void greets() {
    assertEquals("Hi, Ana", Greeter.greet("Ana"));
}
