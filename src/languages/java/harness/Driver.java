package __md;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Runs many short sequences of calls in one run, for the referee's search. */
public final class Driver {
    /** The numbered calls that the referee generates for one subject. */
    public interface Calls {
        /** The shape of the result, and then those of the arguments. */
        DriverShape[] shapes(int call);

        Object call(int call, Object[] arguments) throws Throwable;
    }

    private static final int RETURNED = 0;
    private static final int OUT_OF_STEPS = 2;
    private static final int REGIONS = 2048;
    private static final long SET_UP_STEPS = 20_000_000;
    /** A longer argument is reported only if the call has changed it. */
    private static final int LONG_ARGUMENT = 1000;
    /** The JVM cuts a trace at this length. An error that was made by `new` has a shorter one. */
    private static final int FULL_TRACE = 1024;

    final DriverInput input = new DriverInput(Run.input);
    final DriverOutput output = new DriverOutput();
    final Calls calls;
    final DriverExceptions exceptions;
    /** What each call of the case has made, and the first call that gave each object. */
    final List<Object> objects = new ArrayList<>();
    final Map<Object, Integer> makers = new IdentityHashMap<>();

    private final RunLoader loader;
    private final Map<Integer, DriverShape[]> shapes = new HashMap<>();
    private long thrownHash;

    private Driver(Calls calls) {
        this.calls = calls;
        loader = (RunLoader) calls.getClass().getClassLoader();
        exceptions = new DriverExceptions(loader, calls.getClass().getPackageName());
    }

    /** Emits a record for each case of the input, until too many have run out of steps. */
    public static void run(Calls calls) {
        new Driver(calls).runCases();
        Run.restart(Long.MAX_VALUE);
    }

    private void runCases() {
        boolean isDetailed = input.count() == 1;
        long patience = input.unsigned();
        boolean isSetUp = setUpClasses();
        Run.hits = new byte[isDetailed ? REGIONS : 0];
        while (input.position < Run.input.length && patience != 0) {
            long budget = input.unsigned();
            int length = input.count();
            int end = input.position + length;
            Run.restart(budget);
            int ending = isSetUp ? perform(end) : OUT_OF_STEPS;
            patience -= ending == OUT_OF_STEPS ? 1 : 0;
            long coverage = Arrays.hashCode(Run.hits) + (thrownHash << 32);
            Run.emit(output.takeRecord(ending, Run.steps, coverage, isDetailed));
            Arrays.fill(Run.hits, (byte) 0);
            input.position = end;
        }
        Run.hits = new byte[0];
    }

    /** Static initialisers would otherwise count against the small budget of the first case. */
    private boolean setUpClasses() {
        Run.restart(SET_UP_STEPS);
        for (String name : new TreeSet<>(loader.subject.keySet())) {
            try {
                Class.forName(name, true, loader);
            } catch (ClassNotFoundException | LinkageError | AssertionError failure) {
                // Each call that needs the class fails in its turn.
            } catch (Run.Stopped | Run.TooDeep limit) {
                return false;
            }
        }
        return true;
    }

    private int perform(int end) {
        objects.clear();
        makers.clear();
        thrownHash = 0;
        try {
            while (input.position < end && makeCall(input.count() / 2)) {
                output.finishCall();
            }
            return RETURNED;
        } catch (Run.Stopped limit) {
            return OUT_OF_STEPS;
        }
    }

    /** False where its arguments cannot be had, as when the call for an object threw. */
    private boolean makeCall(int call) {
        DriverShape[] all = shapesOf(call);
        Object[] arguments = new Object[all.length - 1];
        byte[][] before = new byte[arguments.length][];
        int parts = 1;
        try {
            for (int at = 0; at < arguments.length; at++) {
                int start = input.position;
                arguments[at] = all[at + 1].read(this);
                if (all[at + 1].canChange) {
                    parts++;
                    boolean isLong = input.position - start > LONG_ARGUMENT;
                    before[at] = isLong ? all[at + 1].toBytes(this, arguments[at]) : null;
                }
            }
        } catch (Throwable thrown) {
            checkLimits(thrown);
            return false;
        }
        output.list(parts);
        Object result = callAndWrite(call, arguments, 0);
        for (int at = 0; at < arguments.length; at++) {
            if (before[at] != null && Arrays.equals(before[at], all[at + 1].toBytes(this, arguments[at]))) {
                output.nothing();
            } else if (all[at + 1].canChange) {
                all[at + 1].write(this, arguments[at], 0);
            }
        }
        if (result != null && all[0].isObject()) {
            makers.putIfAbsent(result, objects.size());
        }
        objects.add(result);
        return true;
    }

    /** Writes the result, or what was thrown in its place. */
    Object callAndWrite(int call, Object[] arguments, int depth) {
        Object result;
        try {
            result = calls.call(call, arguments);
        } catch (Throwable thrown) {
            checkLimits(thrown);
            thrownHash = thrownHash * 31 + thrown.getClass().getName().hashCode();
            exceptions.write(thrown, output);
            checkLimits(null);
            return null;
        }
        checkLimits(null);
        shapesOf(call)[0].write(this, result, depth);
        return result;
    }

    /** Ends the case at a limit, even if the subject caught the error. A failing JVM ends the run. */
    static void checkLimits(Throwable thrown) {
        if (Run.isStopped() || thrown instanceof Run.Stopped || thrown instanceof Run.TooDeep) {
            throw new Run.Stopped();
        }
        boolean hasOverflowed = thrown instanceof StackOverflowError && thrown.getStackTrace().length >= FULL_TRACE;
        if (hasOverflowed || thrown instanceof OutOfMemoryError) {
            throw (Error) thrown;
        }
    }

    private DriverShape[] shapesOf(int call) {
        DriverShape[] known = shapes.get(call);
        if (known == null) {
            // A case must take the same steps whether or not it is the first to make this call.
            long steps = Run.steps;
            Run.steps = 0;
            known = calls.shapes(call);
            Run.steps = steps;
            shapes.put(call, known);
        }
        return known;
    }
}
