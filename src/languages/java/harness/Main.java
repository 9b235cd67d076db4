package __md;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Answers the judge's requests one at a time, either as the compiler or as the runner of tests. */
public final class Main {
    /** A heap that has grown past this is collected after the request, and so given back. */
    private static final long USUAL_HEAP = 96 << 20;

    private static final OutputStream ANSWERS = new FileOutputStream(FileDescriptor.out);

    private Main() {}

    /** One of the two jobs of a JVM. */
    interface Service {
        WireWriter answer(WireReader request) throws Exception;
    }

    /** Each answer first says whether the JVM must be replaced, and whether a new one should be asked again. */
    static WireWriter answer(boolean isSpoiled, boolean isDoubtful) {
        return new WireWriter().flag(isSpoiled).flag(isDoubtful);
    }

    /** Starts a message that comes before the answer, with what a run has emitted since the last. */
    static WireWriter progress() {
        return new WireWriter().choice(2);
    }

    static void send(WireWriter message) throws IOException {
        ANSWERS.write(new WireWriter().bytes(message.message()).message());
    }

    public static void main(String[] arguments) throws Exception {
        // Tests get another stream in its place.
        PrintStream errors = System.err;
        Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> thrown.printStackTrace(errors));
        if (arguments[0].equals("archive")) {
            WarmUp.everything();
            return;
        }
        Service service = arguments[0].equals("compile") ? new Compiler() : new TestRunner();
        InputStream requests = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
        // The first answer is empty, and says that the JVM is ready.
        WireWriter answer = new WireWriter();
        while (true) {
            send(answer);
            byte[] length = requests.readNBytes(Long.BYTES);
            if (length.length < Long.BYTES) {
                return;
            }
            byte[] request = requests.readNBytes((int) new WireReader(length).number());
            answer = service.answer(new WireReader(request));
            if (Runtime.getRuntime().totalMemory() > USUAL_HEAP) {
                System.gc();
            }
        }
    }
}
