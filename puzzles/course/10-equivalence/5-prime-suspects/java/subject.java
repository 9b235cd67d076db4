class Primes {
    /** Whether n is a prime number. */
    static boolean isPrime(byte n) {
        int divisor = 2;
        while (divisor * divisor <= n) {
            if (n % divisor == 0) {
                return false;
            }
            divisor++;
        }
        return n >= 2;
    }
}
