package __md;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs one test method of JUnit 5, with all its rows. */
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

    private JUnit5() {}

    /** The method is in the last of the classes, each of which is `@Nested` in the one before. */
    static void run(List<Class<?>> classes, String name, Outcome outcome) {
        List<Class<?>> outer = classes.subList(0, classes.size() - 1);
        Class<?> type = classes.get(outer.size());
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request()
                .enableImplicitConfigurationParameters(false)
                // A verdict must not depend on how busy the machine is.
                .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
        List<Method> methods = ReflectionSupport.findMethods(
                type, method -> method.getName().equals(name), HierarchyTraversalMode.TOP_DOWN);
        for (Method method : methods) {
            request.selectors(outer.isEmpty()
                    ? DiscoverySelectors.selectMethod(type, method)
                    : DiscoverySelectors.selectNestedMethod(outer, type, method));
        }
        LAUNCHER.execute(request.build(), new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    String kind = test.getUniqueIdObject().getLastSegment().getType();
                    boolean isRow = kind.equals("test-template-invocation") || kind.equals("dynamic-test");
                    outcome.fail(result.getThrowable().orElseGet(AssertionError::new), isRow ? test.getDisplayName() : "");
                }
            }
        });
    }
}
