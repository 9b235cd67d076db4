/** Ten-pin bowling. */
public class Bowling {
    private static final int PINS = 10;
    private static final int FRAMES = 10;

    /**
     * Scores a game from the pins that each roll knocked down.
     *
     * <p>A game has ten frames. A frame is two rolls at ten pins, and scores
     * the pins that fell. If all fall in two rolls (a spare), the next roll
     * counts for this frame too. If all fall at once (a strike), the frame ends
     * there and the next two rolls count for it too. A spare in the tenth frame
     * earns one extra roll and a strike two, with new pins whenever none are
     * standing. Extra rolls count only for the tenth frame, so twelve strikes
     * score 300.
     *
     * <p>An unfinished game scores what its rolls have earned so far: 10 and 3
     * score 13 + 3 = 16. The first roll that breaks a rule throws.
     *
     * @throws IllegalArgumentException if a roll is negative, or knocks down
     *     more pins than are standing
     * @throws IllegalStateException if a roll follows the end of the game
     */
    public static int score(int[] rolls) {
        int total = 0;
        int frame = 1;
        int standing = PINS;
        boolean firstRoll = true;
        // How many earlier frames also count the next roll, and the one after it.
        int bonusNext = 0;
        int bonusAfter = 0;
        for (int pins : rolls) {
            boolean isExtra = frame > FRAMES;
            if (isExtra && bonusNext == 0) {
                throw new IllegalStateException("the game is over");
            }
            if (pins < 0 || pins > standing) {
                throw new IllegalArgumentException("no such roll");
            }
            total += pins * bonusNext;
            bonusNext = bonusAfter;
            bonusAfter = 0;
            standing -= pins;
            if (!isExtra) {
                total += pins;
                if (standing == 0) {
                    bonusNext++;
                    if (firstRoll) {
                        bonusAfter = 1;
                    }
                }
            }
            if (standing == 0 || !firstRoll) {
                frame++;
                standing = PINS;
                firstRoll = true;
            } else {
                firstRoll = false;
            }
        }
        return total;
    }
}
