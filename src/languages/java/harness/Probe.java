package __md;

/**
 * One evaluation of the code that a mutant changes. It is made before the code runs, and is then
 * given the code's value, so that two runs can be compared.
 */
public final class Probe {
    /** A run reads about this many parts of values, and emits this many digests. */
    private static final long MOST_WORK = 1_000_000;
    private static final long MOST_VALUES = 10_000;

    private static long work;
    /** The traced evaluations that have not given a value, and whether some value was unfit. */
    private static long unfinished;
    private static boolean hasMetOpaqueValue;
    /** The evaluation that will be emitted next. Those inside it do not line up between two runs. */
    private static Probe outermost;

    private final boolean isTraced;
    private final int callDepth = CallTrace.depth;

    private Probe(boolean isTraced) {
        this.isTraced = isTraced;
    }

    /** Adds the value to the run's one digest, which can show that all values were the same. */
    public static Probe trace() {
        Run.traceCount++;
        // It stays so if the expression throws.
        unfinished++;
        Run.traceIsOpaque = true;
        return new Probe(true);
    }

    /** Emits a digest of the value and the places, or 0 if there is none. It can show only a difference. */
    public static Probe site() {
        Probe probe = new Probe(false);
        if (outermost == null && Run.traceCount < MOST_VALUES && work <= MOST_WORK) {
            outermost = probe;
        }
        return probe;
    }

    public boolean of(boolean value, Object[] places) {
        record(value, places);
        return value;
    }

    public byte of(byte value, Object[] places) {
        record(value, places);
        return value;
    }

    public short of(short value, Object[] places) {
        record(value, places);
        return value;
    }

    public char of(char value, Object[] places) {
        record(value, places);
        return value;
    }

    public int of(int value, Object[] places) {
        record(value, places);
        return value;
    }

    public long of(long value, Object[] places) {
        record(value, places);
        return value;
    }

    public float of(float value, Object[] places) {
        record(value, places);
        return value;
    }

    public double of(double value, Object[] places) {
        record(value, places);
        return value;
    }

    public <T> T of(T value, Object[] places) {
        record(value, places);
        return value;
    }

    /** Against a `null`, all that counts is whether the other value is one. */
    public <T> T ofNullness(T value, Object[] places) {
        record(value == null, places);
        return value;
    }

    /** Ends an evaluation that was left by a jump or an exception. */
    public void close() {
        emit(0);
    }

    /** Ends an evaluation that an exception has left, together with the call around it. */
    static void closeDeeperThan(int callDepth) {
        if (outermost != null && outermost.callDepth > callDepth) {
            outermost.close();
        }
    }

    static void reset() {
        work = 0;
        unfinished = 0;
        hasMetOpaqueValue = false;
        outermost = null;
    }

    private void record(Object value, Object[] places) {
        if (isTraced) {
            addToTrace(value);
        } else if (outermost == this) {
            ValueDigest digest = new ValueDigest();
            digest.see(value);
            boolean isUnread = digest.work == 0;
            digest.see(places);
            work += digest.work;
            emit(isUnread || digest.isCutShort() ? 0 : digest.digest());
        }
    }

    private static void addToTrace(Object value) {
        hasMetOpaqueValue |= work > MOST_WORK * 10;
        if (!hasMetOpaqueValue) {
            ValueDigest digest = new ValueDigest();
            digest.number(Run.traceDigest);
            digest.see(value);
            work += digest.work;
            Run.traceDigest = digest.digest();
            hasMetOpaqueValue = digest.isPartial || digest.hasIdentity || digest.isCutShort();
        }
        Run.traceIsOpaque = --unfinished > 0 || hasMetOpaqueValue;
    }

    private void emit(long digest) {
        if (outermost == this) {
            outermost = null;
            Run.traceCount++;
            Run.emit(new WireWriter().number(digest).message());
        }
    }
}
