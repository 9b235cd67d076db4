@Test
void twoWaysToHaveNoName() {
    assertEquals("Hi, stranger", Greeter.greet(null));
    assertEquals("Hi, stranger", Greeter.greet(""));
}
