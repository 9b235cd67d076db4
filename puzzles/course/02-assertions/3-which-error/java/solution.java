@Test
void tooLong() {
    var error = assertThrows(IllegalArgumentException.class,
            () -> Pin.check("27190"));
    assertEquals("wrong length", error.getMessage());
}

@Test
void tooEasy() {
    var error = assertThrows(IllegalArgumentException.class,
            () -> Pin.check("1234"));
    assertEquals("too easy", error.getMessage());
}
