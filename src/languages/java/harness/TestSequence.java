package __md;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The tests of one request. Each gets a budget, counters and a report of its own. */
final class TestSequence {
    final List<String> methods = new ArrayList<>();
    /** Of the test that is running. */
    Outcome outcome;
    boolean hasSpoiledJvm;
    boolean mayBeOfEarlierRun;

    private final RunLoader loader;
    private final List<Long> budgets = new ArrayList<>();
    private final byte[] input;
    private final int regions;
    private final long outputLimit;
    private final WireWriter reports = new WireWriter();
    private Printed printed;
    private int current;
    private int ended;
    private boolean isInOrder = true;

    /** Begins the first test. */
    TestSequence(RunLoader loader, WireReader request) {
        this.loader = loader;
        for (long left = request.number(); left > 0; left--) {
            methods.add(request.text());
            budgets.add(request.number());
        }
        input = request.bytes();
        regions = (int) request.number();
        Run.memoryBytes = request.number();
        outputLimit = request.number();
        begin();
    }

    /** JUnit is done with a method and all its rows. Whatever comes after the last still counts for it. */
    void methodHasEnded(String method) {
        isInOrder &= ended++ == current && method.equals(methods.get(current));
        if (current + 1 < methods.size()) {
            report();
            current++;
            begin();
        }
    }

    /** One for each test, or none where they could not be told apart. */
    byte[] finish() {
        report();
        boolean isSound = isInOrder && ended == methods.size() && !hasSpoiledJvm;
        return methods.size() == 1 || isSound ? reports.message() : new byte[0];
    }

    private void begin() {
        Run.restart(budgets.get(current));
        Run.input = input;
        Run.hits = new byte[regions];
        outcome = new Outcome(loader);
        printed = new Printed(outputLimit);
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        System.setIn(InputStream.nullInputStream());
    }

    private void report() {
        hasSpoiledJvm |= outcome.hasSpoiledJvm;
        mayBeOfEarlierRun |= outcome.mayBeOfEarlierRun;
        reports.text("").choice((Run.stop != null ? Run.stop : outcome.ending).ordinal());
        reports.bytes(printed.kept.toByteArray()).bytes(Run.emitted.toByteArray());
        reports.number(Run.steps).number(Run.calls).bytes(Run.hits);
        reports.number(Run.traceCount).number(Run.traceDigest).flag(Run.traceIsOpaque);
        (Run.stop != null ? new Outcome(loader) : outcome).writeFailure(reports);
        Run.reset();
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
