package __md;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs one test, or a few that leave nothing behind, on one version of the subject, in a class loader and a thread of its own. */
final class TestRunner implements Main.Service {
    /** Room for the deepest recursion that `Run` allows, with library calls in between. */
    private static final long STACK_BYTES = 64 << 20;

    /** Less than it takes to fill the heap. */
    private static final long SLOW_MILLISECONDS = 10;

    private final SharedState shared = new SharedState();

    TestRunner() throws ReflectiveOperationException {
        WarmUp.runner();
    }

    @Override
    public WireWriter answer(WireReader request) throws InterruptedException, IOException {
        RunLoader loader = new RunLoader(request.classes(), request.classes());
        boolean isJupiter = request.flag();
        List<String> classNames = new ArrayList<>();
        for (long left = request.number(); left > 0; left--) {
            classNames.add(request.text());
        }
        TestSequence tests = new TestSequence(loader, request);

        shared.restore();
        Run.thread = new Thread(null, () -> test(isJupiter, classNames, tests), "main", STACK_BYTES);
        Run.thread.setContextClassLoader(loader);
        Run.thread.start();
        awaitRun();
        Run.thread = null;

        byte[] reports = tests.finish();
        return Main.answer(tests.hasSpoiledJvm || shared.hasStrayThreads(), tests.mayBeOfEarlierRun).raw(reports);
    }

    /** What a slow run has emitted is sent ahead, since the JVM ends if it runs out of time or memory. */
    private static void awaitRun() throws InterruptedException, IOException {
        int sent = 0;
        for (Run.thread.join(SLOW_MILLISECONDS); Run.thread.isAlive(); Run.thread.join(SLOW_MILLISECONDS)) {
            byte[] added = Run.emitted.from(sent);
            if (added.length > 0) {
                Main.send(Main.progress().bytes(added));
                sent += added.length;
            }
        }
    }

    private static void test(boolean isJupiter, List<String> classNames, TestSequence tests) {
        try {
            List<Class<?>> classes = new ArrayList<>();
            for (String name : classNames) {
                classes.add(Thread.currentThread().getContextClassLoader().loadClass(name));
            }
            if (isJupiter) {
                JUnit5.run(classes, tests);
            } else {
                JUnit4.run(classes.get(0), tests.methods.get(0), tests.outcome);
            }
        } catch (Throwable thrown) {
            tests.outcome.fail(thrown, "");
        }
    }
}
