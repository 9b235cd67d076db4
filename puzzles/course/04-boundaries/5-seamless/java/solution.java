@Test
void heaviestParcel() {
    assertEquals(1500, Parcel.postage((byte) 30));
}

@Test
void firstExtraKilo() {
    assertEquals(550, Parcel.postage((byte) 11));
}
