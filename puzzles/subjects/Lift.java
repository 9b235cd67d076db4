/**
 * A lift. It serves the floors from 0 to a top floor, and holds a limited
 * number of riders. Whatever is given a negative number throws
 * {@link IllegalArgumentException}.
 */
public class Lift {
    private final int topFloor;
    private final int maxRiders;
    private int floor;
    private int riders;

    /** Makes an empty lift that stands at floor 0. */
    public Lift(int topFloor, int maxRiders) {
        requireNotNegative(topFloor);
        requireNotNegative(maxRiders);
        this.topFloor = topFloor;
        this.maxRiders = maxRiders;
    }

    /** Returns the floor at which the lift stands. */
    public int getFloor() {
        return floor;
    }

    /** Returns how many riders are inside. */
    public int getRiders() {
        return riders;
    }

    /**
     * Lets in as many of the {@code waiting} people as fit, and returns how
     * many are left outside.
     */
    public int enter(int waiting) {
        requireNotNegative(waiting);
        int room = maxRiders - riders;
        if (waiting > room) {
            riders = maxRiders;
            return waiting - room;
        }
        riders += waiting;
        return 0;
    }

    /** Lets out {@code count} riders, or all of them if there are fewer. */
    public void leave(int count) {
        requireNotNegative(count);
        riders = Math.max(riders - count, 0);
    }

    /** Goes up one floor, unless it is at the top. */
    public void goUp() {
        if (floor < topFloor) {
            floor++;
        }
    }

    /** Goes down one floor, unless it is at floor 0. */
    public void goDown() {
        if (floor > 0) {
            floor--;
        }
    }

    /**
     * Calls the lift to the floor {@code target}, and tells whether it is
     * there afterwards. It stays where it is if it has no room left, or if
     * that floor is above the top.
     */
    public boolean call(int target) {
        requireNotNegative(target);
        if (riders < maxRiders && target <= topFloor) {
            floor = target;
        }
        return floor == target;
    }

    private static void requireNotNegative(int number) {
        if (number < 0) {
            throw new IllegalArgumentException("the number is negative");
        }
    }
}
