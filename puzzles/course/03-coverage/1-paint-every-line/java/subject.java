class FizzBuzz {
    /**
     * "Fizz" for multiples of 3, "Buzz" for multiples of 5,
     * "FizzBuzz" for both, and otherwise the number.
     */
    static String say(int n) {
        if (n % 15 == 0) {
            return "FizzBuzz";
        } else if (n % 3 == 0) {
            return "Fizz";
        } else if (n % 5 == 0) {
            return "Buzz";
        }
        return String.valueOf(n);
    }
}
