@Test
void threeMillimetres() {
    assertEquals(0.3, Gauge.centimetres(3));
}

@Test
void aBrokenSensor() {
    assertFalse(Gauge.isTooHot(Double.NaN));
}
