package __md;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs test methods of JUnit 5, with all their rows. */
final class JUnit5 {
    private static final Launcher LAUNCHER = LauncherFactory.openSession(LauncherConfig.builder()
                    .enableTestEngineAutoRegistration(false)
                    .enableLauncherSessionListenerAutoRegistration(false)
                    .enableLauncherDiscoveryListenerAutoRegistration(false)
                    .enablePostDiscoveryFilterAutoRegistration(false)
                    .enableTestExecutionListenerAutoRegistration(false)
                    .addTestEngines(new JupiterTestEngine())
                    .build())
            .getLauncher();

    /** What JUnit calls the parts of a test's id. */
    private static final List<String> METHODS = List.of("method", "test-template", "test-factory");
    private static final List<String> ROWS = List.of("test-template-invocation", "dynamic-test");

    private JUnit5() {}

    /** The methods are in the last of the classes, each of which is `@Nested` in the one before. */
    static void run(List<Class<?>> classes, TestSequence tests) {
        List<Class<?>> outer = classes.subList(0, classes.size() - 1);
        Class<?> type = classes.get(outer.size());
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .enableImplicitConfigurationParameters(false)
                // A verdict must not depend on how busy the machine is.
                .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
        List<Method> methods = new ArrayList<>(ReflectionSupport.findMethods(
                type, method -> tests.methods.contains(method.getName()), HierarchyTraversalMode.TOP_DOWN));
        methods.sort(Comparator.comparingInt(method -> tests.methods.indexOf(method.getName())));
        for (Method method : methods) {
            request.selectors(outer.isEmpty()
                    ? DiscoverySelectors.selectMethod(type, method)
                    : DiscoverySelectors.selectNestedMethod(outer, type, method));
        }
        LAUNCHER.execute(request.build(), new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                UniqueId.Segment own = test.getUniqueIdObject().getLastSegment();
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    String row = ROWS.contains(own.getType()) ? test.getDisplayName() : "";
                    tests.outcome.fail(result.getThrowable().orElseGet(AssertionError::new), row);
                }
                if (METHODS.contains(own.getType())) {
                    tests.methodHasEnded(own.getValue().substring(0, own.getValue().indexOf('(')));
                }
            }
        });
    }
}
