package __md;

import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs one test method of JUnit 4 or 3, with all its rows. */
final class JUnit4 {
    private JUnit4() {}

    static void run(Class<?> type, String method, Outcome outcome) {
        Filter filter = new Filter() {
            @Override
            public boolean shouldRun(Description description) {
                String name = description.getMethodName();
                return name == null || name.equals(method) || name.startsWith(method + "[");
            }

            @Override
            public String describe() {
                return method;
            }
        };
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testFailure(Failure failure) {
                String name = String.valueOf(failure.getDescription().getMethodName());
                outcome.fail(failure.getException(), name.contains("[") ? name.substring(name.indexOf('[')) : "");
            }
        });
        Request.aClass(type).filterWith(filter).getRunner().run(notifier);
    }
}
