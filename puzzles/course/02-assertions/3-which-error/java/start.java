@Test
void saysWhy() {
    var error = assertThrows(IllegalArgumentException.class,
            () -> Pin.check("27"));
    assertNotNull(error.getMessage());
}
