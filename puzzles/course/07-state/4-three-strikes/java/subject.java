/** Its code is 42. Three wrong codes in a row jam it for good. */
class Lock {
    private int strikes;

    boolean open(int code) {
        if (strikes >= 3) {
            return false;
        }
        if (code == 42) {
            strikes = 0;
            return true;
        }
        strikes++;
        return false;
    }
}
