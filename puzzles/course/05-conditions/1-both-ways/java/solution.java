@Test
void coldAndWet() {
    assertEquals("ICE", Road.sign(0, true));
}

@Test
void coldAndDry() {
    assertEquals("DRIVE SAFELY", Road.sign(0, false));
}
