package __md;

/** One call of a watched method. In a run with input, it emits what the call was given and what it left. */
public final class CallTrace {
    /** The test's own calls and those inside them each get this many records, and parts of values. */
    private static final int MOST_CALLS = 2000;
    private static final long MOST_WORK = 1_000_000;

    /** How many watched calls are under way. */
    static int depth;
    private static Usage outer = new Usage();
    private static Usage inner = new Usage();

    private final boolean isOuter = depth == 0;
    private final Usage usage = isOuter ? outer : inner;
    private final long method;
    private final Object receiver;
    private final Object[] arguments;
    private boolean isPublic;
    /** Null where the call is not recorded. */
    private ValueDigest given;
    private Object result;
    private boolean hasThrown;

    /** What one of the two kinds of calls has used up. */
    private static final class Usage {
        int calls;
        long work;
        /** Whether the current list of calls has been marked as cut short. */
        boolean isCut;
    }

    private CallTrace(long method, Object receiver, Object[] arguments) {
        this.method = method;
        this.receiver = receiver;
        this.arguments = arguments;
    }

    /** `receiver` is null for a static method and for a constructor. */
    public static CallTrace enter(long method, boolean isPublic, Object receiver, Object[] arguments) {
        CallTrace call = new CallTrace(method, receiver, arguments);
        inner.isCut &= !call.isOuter;
        if (Run.input.length > 0 && !outer.isCut) {
            call.begin(isPublic);
        }
        depth++;
        return call;
    }

    public <T> T returned(T value) {
        result = value;
        return value;
    }

    public void threw(Throwable thrown) {
        result = thrown;
        hasThrown = true;
    }

    public void leave() {
        Probe.closeDeeperThan(--depth);
        if (given == null) {
            return;
        }
        ValueDigest seen = afterwards(false);
        ValueDigest state = receiver == null ? seen : afterwards(true);
        usage.work += given.work + state.work;
        if (given.isCutShort() || state.isCutShort()) {
            cut();
        } else {
            emit(method, given.digest(), given.isPartial, seen.digest(), state.digest());
        }
    }

    static void reset() {
        depth = 0;
        outer = new Usage();
        inner = new Usage();
    }

    private void begin(boolean isDeclaredPublic) {
        if (usage.calls >= MOST_CALLS || usage.work >= MOST_WORK) {
            cut();
            return;
        }
        usage.calls++;
        isPublic = isDeclaredPublic && isOuter && !isCalledByUnwatchedCode();
        given = new ValueDigest();
        given.see(receiver);
        given.see(arguments);
    }

    /** Such as an initialiser or a lambda of the subject's. The test does not see what those are given. */
    private static boolean isCalledByUnwatchedCode() {
        StackWalker.StackFrame caller = StackWalker.getInstance().walk(frames -> frames
            .dropWhile(frame -> frame.getClassName().startsWith("__md.")).skip(1).findFirst().orElseThrow());
        return Thread.currentThread().getContextClassLoader() instanceof RunLoader loader
            && loader.subject.containsKey(caller.getClassName())
            && (caller.getMethodName().startsWith("<") || caller.getMethodName().startsWith("lambda$"));
    }

    /** What a call leaves behind counts also where it throws. */
    private ValueDigest afterwards(boolean withPrivateFields) {
        ValueDigest digest = new ValueDigest();
        digest.see(hasThrown);
        digest.see(result);
        digest.see(arguments);
        if (withPrivateFields) {
            digest.see(receiver);
        } else if (receiver != null) {
            digest.seeFromOutside(receiver);
        }
        return digest;
    }

    private void cut() {
        if (!usage.isCut) {
            usage.isCut = true;
            emit(0, 0, false, 0, 0);
        }
    }

    /** A `CallDigest` of `judge/wire.rs`. */
    private void emit(long function, long arguments, boolean isPartlyGiven, long seen, long state) {
        WireWriter record = new WireWriter().number(function).flag(isOuter).flag(isPublic);
        Run.emit(record.number(arguments).flag(isPartlyGiven).number(seen).number(state).message());
    }
}
