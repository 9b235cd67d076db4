package __md;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac in memory. It loads none of the code that it compiles. */
final class Compiler implements Main.Service {
    /** Joining strings by a call site would link anew in each run's class loader. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-g:lines", "-Xmaxerrs", "500", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager disk = javac.getStandardFileManager(null, Locale.ROOT, null);

    Compiler() throws IOException {
        disk.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    @Override
    public WireWriter answer(WireReader request) throws IOException {
        boolean onlyParses = request.flag();
        List<Source> sources = new ArrayList<>();
        for (long left = request.number(); left > 0; left--) {
            sources.add(new Source(sources.size(), request.text()));
        }
        Files files = new Files(disk, request.classes());
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        StringWriter printed = new StringWriter();
        JavacTask task = (JavacTask) javac.getTask(printed, files, found, OPTIONS, null, sources);
        boolean hasEnded = onlyParses ? task.parse() != null : task.call();

        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(found.getDiagnostics());
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        WireWriter answer = Main.answer(false, false).flag(hasEnded && errors.isEmpty()).text(printed.toString());
        answer.number(errors.size());
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            answer.number(error.getSource() instanceof Source source ? source.index : -1);
            answer.number(error.getPosition()).text(error.getMessage(Locale.ROOT));
        }
        answer.number(files.written.size());
        for (ClassFile file : files.written) {
            answer.number(file.source).bytes(file.content.toByteArray());
        }
        return answer;
    }

    private static final class Source extends SimpleJavaFileObject {
        final int index;
        final String text;

        Source(int index, String text) {
            super(URI.create("memory:/Source" + index + ".java"), Kind.SOURCE);
            this.index = index;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return text;
        }

        /** A pasted text has no file name, so any public class may stand in it. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && !name.contains("-");
        }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        final String name;
        final int source;
        final ByteArrayOutputStream content = new ByteArrayOutputStream();

        ClassFile(String name, int number, int source) {
            super(URI.create("memory:/Class" + number + ".class"), Kind.CLASS);
            this.name = name;
            this.source = source;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(content.toByteArray());
        }

        @Override
        public OutputStream openOutputStream() {
            return content;
        }
    }

    /** The libraries on disk, and the classes of this one request. */
    private static final class Files extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final Map<String, byte[]> given;
        final List<ClassFile> written = new ArrayList<>();

        Files(StandardJavaFileManager disk, Map<String, byte[]> given) {
            super(disk);
            this.given = given;
        }

        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurses)
                throws IOException {
            Iterable<JavaFileObject> onDisk = super.list(location, packageName, kinds, recurses);
            if (location != StandardLocation.CLASS_PATH) {
                return onDisk;
            }
            List<JavaFileObject> files = new ArrayList<>();
            given.forEach((name, bytes) -> {
                if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
                    ClassFile file = new ClassFile(name, files.size(), -1);
                    file.content.writeBytes(bytes);
                    files.add(file);
                }
            });
            onDisk.forEach(files::add);
            return files;
        }

        @Override
        public String inferBinaryName(Location location, JavaFileObject file) {
            return file instanceof ClassFile own ? own.name : super.inferBinaryName(location, file);
        }

        @Override
        public boolean hasLocation(Location location) {
            return location != StandardLocation.SOURCE_PATH && super.hasLocation(location);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            ClassFile file = new ClassFile(name, written.size(), ((Source) sibling).index);
            written.add(file);
            return file;
        }
    }
}
