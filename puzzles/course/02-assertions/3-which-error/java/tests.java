@Test
void accepts() {
    Pin.check("2719");
}

@Test
void refuses() {
    assertThrows(Exception.class, () -> Pin.check("27"));
    assertThrows(Exception.class, () -> Pin.check("1234"));
}
