@Test
void heaviestParcel() {
    assertEquals(1500, Parcel.postage(30));
}

@Test
void firstExtraKilo() {
    assertEquals(550, Parcel.postage(11));
}
