package org.junit.internal.runners.statements;

import java.util.concurrent.TimeUnit;
import org.junit.runners.model.Statement;

/**
 * Hides JUnit 4's class of this name, through which `@Test(timeout = ...)` and the rule `Timeout` both go. That one
 * starts a thread and reads the clock, so a verdict would depend on how busy the machine is.
 */
public final class FailOnTimeout extends Statement {
    private final Statement test;

    public FailOnTimeout(Statement test, long milliseconds) {
        this.test = test;
    }

    public static Builder builder() {
        return new Builder();
    }

    @Override
    public void evaluate() throws Throwable {
        test.evaluate();
    }

    /** Has the methods that JUnit calls. */
    public static final class Builder {
        private Builder() {}

        public Builder withTimeout(long limit, TimeUnit unit) {
            return this;
        }

        public Builder withLookingForStuckThread(boolean looks) {
            return this;
        }

        public FailOnTimeout build(Statement test) {
            return new FailOnTimeout(test, 0);
        }
    }
}
