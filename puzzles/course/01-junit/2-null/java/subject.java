class Greeter {
    /** Greets by name. Without one, greets a stranger. */
    static String greet(String name) {
        if (name == null || name.isEmpty()) {
            return "Hi, stranger";
        }
        return "Hi, " + name;
    }
}
