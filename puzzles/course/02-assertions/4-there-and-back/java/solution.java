@Test
void shiftsByThree() {
    assertEquals("dc", Caesar.encode("az"));
}
