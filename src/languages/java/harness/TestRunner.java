package __md;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Runs one test on one version of the subject, in a class loader and a thread of its own. */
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
        String method = request.text();
        Run.restart(request.number());
        Run.input = request.bytes();
        Run.hits = new byte[(int) request.number()];
        Run.memoryBytes = request.number();
        Printed printed = new Printed(request.number());

        shared.restore();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Outcome outcome = new Outcome(loader);
        Run.thread = new Thread(null, () -> test(isJupiter, classNames, method, outcome), "main", STACK_BYTES);
        Run.thread.setContextClassLoader(loader);
        Run.thread.start();
        awaitRun();

        WireWriter answer = Main.answer(outcome.hasSpoiledJvm || shared.hasStrayThreads(), outcome.mayBeOfEarlierRun);
        answer.text("").choice((Run.stop != null ? Run.stop : outcome.ending).ordinal());
        answer.bytes(printed.kept.toByteArray()).bytes(Run.emitted.toByteArray());
        answer.number(Run.steps).number(Run.calls).bytes(Run.hits);
        answer.number(Run.traceCount).number(Run.traceDigest).flag(Run.traceIsOpaque);
        (Run.stop != null ? new Outcome(loader) : outcome).writeFailure(answer);
        Run.reset();
        return answer;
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

    private static void test(boolean isJupiter, List<String> classNames, String method, Outcome outcome) {
        try {
            List<Class<?>> classes = new ArrayList<>();
            for (String name : classNames) {
                classes.add(Thread.currentThread().getContextClassLoader().loadClass(name));
            }
            if (isJupiter) {
                JUnit5.run(classes, method, outcome);
            } else {
                JUnit4.run(classes.get(0), method, outcome);
            }
        } catch (Throwable thrown) {
            outcome.fail(thrown, "");
        }
    }

    /** Takes the place of standard output and standard error. */
    private static final class Printed extends OutputStream {
        final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        final long limit;

        Printed(long limit) {
            this.limit = limit;
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            kept.write(bytes, start, (int) Math.min(length, limit - kept.size()));
            Run.printedBytes += length;
            if (Run.printedBytes > limit) {
                throw Run.stopped(Ending.OUTPUT);
            }
        }
    }
}
