class Contest {
    /** The better of two scores. */
    static int best(int ana, int bo) {
        if (bo > ana) {
            return bo;
        }
        return ana;
    }

    /** Who has it. Ana holds the title, and keeps it on a tie. */
    static String champion(int ana, int bo) {
        if (bo > ana) {
            return "Bo";
        }
        return "Ana";
    }
}
