import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Given a class and the names of some of its tests, runs them with JUnit as it comes and prints how each ended. */
public final class PlainRunner {
    private PlainRunner() {}

    public static void main(String[] arguments) {
        Set<String> wanted = new TreeSet<>(List.of(arguments).subList(1, arguments.length));
        PostDiscoveryFilter filter = test -> FilterResult.includedIf(
                test.getSource().map(source -> name(source) == null || wanted.contains(name(source))).orElse(true));
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(arguments[0]))
                .filters(filter);
        LauncherFactory.create().execute(request.build(), new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                test.getSource().map(PlainRunner::name).ifPresent(name -> System.out.println("\n" + result.getStatus() + " " + name));
            }
        });
    }

    /** `method` or `Nested.method`. */
    private static String name(TestSource source) {
        if (source instanceof MethodSource method) {
            return (method.getClassName() + "$" + method.getMethodName()).split("\\$", 2)[1].replace('$', '.');
        }
        return null;
    }
}
