package __md;

import java.util.Map;

/** Loads the classes of one run, so that no static field lasts into the next. */
final class RunLoader extends ClassLoader {
    final Map<String, byte[]> subject;
    final Map<String, byte[]> tests;

    RunLoader(Map<String, byte[]> subject, Map<String, byte[]> tests) {
        super(RunLoader.class.getClassLoader());
        this.subject = subject;
        this.tests = tests;
        setDefaultAssertionStatus(true);
    }

    /** Its own come first. Otherwise a class that looks like the player's could be a library's. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        byte[] bytes = subject.getOrDefault(name, tests.get(name));
        if (bytes == null || name.startsWith("__md.")) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
