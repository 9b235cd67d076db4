import java.util.Objects;

class Match {
    /**
     * Whether two teams are level. A team that has not
     * played has the score null, and two such are level.
     */
    static boolean isTie(Integer home, Integer away) {
        return Objects.equals(home, away);
    }
}
