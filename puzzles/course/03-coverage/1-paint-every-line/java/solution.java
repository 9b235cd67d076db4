@Test
void both() {
    assertEquals("FizzBuzz", FizzBuzz.say(15));
}

@Test
void three() {
    assertEquals("Fizz", FizzBuzz.say(9));
}

@Test
void five() {
    assertEquals("Buzz", FizzBuzz.say(10));
}
