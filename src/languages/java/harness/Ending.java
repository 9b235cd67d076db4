package __md;

/** How a run ended, in the order of `TestRunEnding` in `judge/wire.rs`. */
enum Ending {
    EXIT,
    PASSED,
    TEST_FAILED,
    SUBJECT_THREW,
    MISSING_EXCEPTION,
    STACK_OVERFLOW,
    STEPS,
    MEMORY,
    TIME,
    OUTPUT
}
