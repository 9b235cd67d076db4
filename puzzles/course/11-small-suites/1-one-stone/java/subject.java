import java.util.Locale;

class Blog {
    /**
     * A title as part of an address: trimmed, in lower case,
     * with hyphens for spaces, and without question marks.
     */
    static String slug(String title) {
        String trimmed = title.strip();
        String lower = trimmed.toLowerCase(Locale.ROOT);
        String joined = lower.replace(" ", "-");
        return joined.replace("?", "");
    }
}
