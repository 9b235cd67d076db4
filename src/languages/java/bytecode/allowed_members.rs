//! The classes and members of the JDK and of the test libraries that games allow.
//!
//! A JVM serves many games, so this list is a wall: nothing on it reaches reflection, a thread, the
//! clock, or state that outlasts a run. A member is allowed only if every class in its descriptor is
//! allowed too, which rules out each overload that takes or gives a `File`, a `Method` or a `Clock`.

use super::Member;
use crate::mutation::StdBanReason::{self, *};
use crate::mutation::tokens::has_word;

/// Whose code a class is.
#[derive(Clone, Copy, PartialEq)]
pub enum CodeOwner {
    Subject,
    Helper,
    Test,
}

/// Packages with their classes. `*` stands for all, and `-Name` takes one out. A class's nested
/// classes come with it, and each package's exceptions and errors too.
const JDK: &[(&str, &str)] = &[
    (
        "java/lang",
        "Appendable AutoCloseable Boolean Byte CharSequence Character Class Cloneable Comparable \
         Deprecated Double Enum Float FunctionalInterface Integer Iterable Long Math Number Object \
         Readable Record Runnable SafeVarargs Short StrictMath String StringBuffer StringBuilder \
         AbstractStringBuilder System Throwable Void -System$Logger -System$LoggerFinder",
    ),
    ("java/lang/annotation", "*"),
    (
        "java/util",
        "AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList \
         AbstractSet ArrayDeque ArrayList Arrays Base64 BitSet Collection Collections Comparator \
         Currency Date Deque Dictionary DoubleSummaryStatistics EnumMap EnumSet Enumeration \
         EventListener EventObject HashMap HashSet Hashtable HexFormat IdentityHashMap \
         IntSummaryStatistics Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator \
         Locale LongSummaryStatistics Map NavigableMap NavigableSet Objects Observable Observer \
         Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Queue \
         Random RandomAccess Scanner SequencedCollection SequencedMap SequencedSet Set SortedMap \
         SortedSet Spliterator Spliterators SplittableRandom Stack StringJoiner StringTokenizer \
         TreeMap TreeSet UUID Vector",
    ),
    ("java/util/function", "*"),
    ("java/util/regex", "*"),
    ("java/util/stream", "* -StreamSupport -Gatherers"),
    (
        "java/util/concurrent",
        "Callable ConcurrentHashMap ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap \
         CopyOnWriteArrayList CopyOnWriteArraySet TimeUnit",
    ),
    ("java/util/concurrent/atomic", "AtomicBoolean AtomicInteger AtomicLong AtomicReference"),
    ("java/math", "*"),
    // Most other classes there load native code.
    ("java/awt", "Point"),
    ("java/awt/geom", "Point2D"),
    (
        "java/text",
        "CharacterIterator DecimalFormat DecimalFormatSymbols Format MessageFormat Normalizer \
         NumberFormat StringCharacterIterator",
    ),
    ("java/time", "* -Clock -InstantSource"),
    ("java/time/chrono", "ChronoLocalDate ChronoLocalDateTime ChronoZonedDateTime"),
    ("java/time/format", "*"),
    ("java/time/temporal", "*"),
    (
        "java/io",
        "BufferedReader BufferedWriter ByteArrayInputStream ByteArrayOutputStream Closeable \
         DataInputStream DataOutputStream Flushable InputStream InputStreamReader OutputStream \
         OutputStreamWriter PrintStream PrintWriter Reader Serializable StringReader StringWriter \
         Writer",
    ),
    ("java/nio", "Buffer ByteBuffer ByteOrder CharBuffer"),
    ("java/nio/charset", "Charset StandardCharsets"),
];

/// Only tests may use these.
const TEST_LIBRARIES: &[(&str, &str)] = &[
    ("junit/framework", "Assert TestCase"),
    ("org/junit", "After AfterClass Assert Assume Before BeforeClass ClassRule Ignore Rule Test"),
    ("org/junit/function", "*"),
    ("org/junit/experimental/runners", "Enclosed"),
    ("org/junit/rules", "ErrorCollector ExpectedException Timeout"),
    ("org/junit/runner", "RunWith"),
    ("org/junit/runners", "JUnit4 Parameterized -Parameterized$UseParametersRunnerFactory"),
    (
        "org/junit/jupiter/api",
        "AfterAll AfterEach Assertions Assumptions BeforeAll BeforeEach Disabled DisplayName \
         DisplayNameGeneration DisplayNameGenerator DynamicContainer DynamicNode DynamicTest \
         MethodOrderer Named Nested Order RepeatedTest RepetitionInfo Tag Tags Test TestFactory \
         TestInfo TestInstance TestMethodOrder Timeout -MethodOrderer$Random",
    ),
    ("org/junit/jupiter/api/function", "*"),
    ("org/junit/jupiter/params", "ParameterizedTest"),
    (
        "org/junit/jupiter/params/provider",
        "Arguments CsvSource EmptySource EnumSource MethodSource NullAndEmptySource NullSource \
         ValueSource",
    ),
    ("org/opentest4j", ""),
    (
        "org/assertj/core/api",
        "Assertions AssertionsForClassTypes AssertionsForInterfaceTypes BDDAssertions Condition \
         Descriptable ExtensionPoints Fail InstanceOfAssertFactories InstanceOfAssertFactory \
         ThrowableAssertAlternative ThrowingConsumer",
    ),
    ("org/assertj/core/api/iterable", "*"),
    ("org/assertj/core/data", "*"),
    ("org/assertj/core/groups", "Tuple"),
    (
        "org/hamcrest",
        "BaseMatcher CoreMatchers Description Matcher MatcherAssert Matchers TypeSafeMatcher",
    ),
    ("org/hamcrest/collection", "*"),
    ("org/hamcrest/core", "*"),
    ("org/hamcrest/number", "*"),
    ("org/hamcrest/text", "*"),
    (
        "org/mockito",
        "AdditionalMatchers ArgumentCaptor ArgumentMatcher ArgumentMatchers BDDMockito Captor \
         InOrder Mock Mockito MockitoAnnotations",
    ),
    ("org/mockito/exceptions/base", ""),
    ("org/mockito/invocation", "InvocationOnMock"),
    ("org/mockito/junit", "MockitoJUnitRunner"),
    ("org/mockito/stubbing", "Answer BaseStubber OngoingStubbing Stubber"),
    ("org/mockito/verification", "VerificationMode"),
];

/// Classes of which only these members are allowed.
const ONLY: &[(&str, &str)] = &[
    ("java/lang/System", "arraycopy err in lineSeparator out"),
    (
        "java/lang/Class",
        "cast desiredAssertionStatus equals getCanonicalName getClass getComponentType \
         getEnumConstants getName getSimpleName getSuperclass getTypeName hashCode isArray \
         isAssignableFrom isEnum isInstance isInterface isPrimitive toString",
    ),
    ("java/lang/NoClassDefFoundError", "getMessage"),
];

/// Members that are refused: the end of the class's name, and the start of name and descriptor.
const REFUSED: &[(&str, &str, StdBanReason)] = &[
    ("", "parallel", Threads),
    ("", "wait(", Threads),
    ("", "notify(", Threads),
    ("", "notifyAll(", Threads),
    ("", "finalize()", Threads),
    ("", "printStackTrace(L", Locations),
    ("", "now(", Clock),
    ("/String", "intern(", Unlisted),
    ("Math", "random(", Randomness),
    ("Random", "<init>()", Randomness),
    ("/Random", "from(", Randomness),
    ("/Collections", "shuffle(Ljava/util/List;)", Randomness),
    ("/UUID", "randomUUID(", Randomness),
    ("/Date", "<init>()", Clock),
    ("/Locale", "setDefault(", Environment),
    ("/Integer", "getInteger(", Environment),
    ("/Long", "getLong(", Environment),
    ("/Boolean", "getBoolean(", Environment),
    ("/PrintStream", "<init>(Ljava/lang/String;", Files),
    ("/PrintWriter", "<init>(Ljava/lang/String;", Files),
    ("/ByteBuffer", "allocateDirect(", Unlisted),
    ("/TimeUnit", "sleep(", Clock),
    ("/TimeUnit", "timed", Clock),
    ("/ConcurrentHashMap", "forEach(J", Threads),
    ("/ConcurrentHashMap", "forEachE", Threads),
    ("/ConcurrentHashMap", "forEachK", Threads),
    ("/ConcurrentHashMap", "forEachV", Threads),
    ("/ConcurrentHashMap", "reduce", Threads),
    ("/ConcurrentHashMap", "search", Threads),
    ("/TestCase", "run", Unlisted),
    ("/TestCase", "setName(", Unlisted),
    ("Mockito", "spy(", Unlisted),
    ("", "refEq(", Unlisted),
    ("", "filteredOnNull(", Unlisted),
];

/// In a member of AssertJ or Hamcrest, these tell of reflection, of the clock, or of a setting
/// that holds for the whole JVM.
const REFUSED_PARTS: &str = "Field Propert Recursive ResultOf Method StackTrace Thread DateFormat \
    Today InThePast InTheFuture Representation";
const REFUSED_STARTS: [&str; 3] = ["set", "register", "useDefault"];

/// Why other classes and members are refused, by the start of their names.
const REASONS: &[(&str, StdBanReason)] = &[
    ("java/io/ java/nio/ org/junit/jupiter/api/io/ org/junit/rules/Temporary", Files),
    ("org/junit/jupiter/params/provider/CsvFile java/lang/System.set", Files),
    ("java/net/ javax/net/", Network),
    ("java/lang/Process java/lang/Runtime java/lang/System.exit", Processes),
    ("java/util/concurrent/ThreadLocalRandom java/security/SecureRandom", Randomness),
    ("java/lang/Thread java/util/concurrent/ java/util/Timer", Threads),
    ("java/lang/System.currentTime java/lang/System.nanoTime java/time/Clock", Clock),
    ("java/util/Calendar java/util/GregorianCalendar", Clock),
    ("java/lang/System.get", Environment),
    ("java/lang/Stack", Locations),
];

pub fn check_class(name: &str, user: CodeOwner) -> Result<(), StdBanReason> {
    let (package, class) = name.rsplit_once('/').unwrap_or_default();
    let outer = class.split('$').next().unwrap_or_default();
    let libraries = TEST_LIBRARIES.iter().filter(|_| user == CodeOwner::Test);
    let is_listed = JDK.iter().chain(libraries).any(|&(listed, classes)| {
        let is_thrown = ["Exception", "Error", "Failure"].iter().any(|end| outer.ends_with(end));
        let is_assertion = package == "org/assertj/core/api"
            && outer.ends_with("Assert")
            && !["Soft", "Proxy", "Recursive", "ClassBased"]
                .iter()
                .any(|part| outer.contains(part));
        listed == package
            && (is_thrown || is_assertion || has_word(classes, outer) || has_word(classes, "*"))
            && [outer, class].iter().all(|name| !has_word(classes, &format!("-{name}")))
    });
    if is_listed { Ok(()) } else { Err(reason(name)) }
}

/// The member's class is allowed, and its descriptor is checked apart.
pub fn check_member(member: Member) -> Result<(), StdBanReason> {
    let Member { owner, name, descriptor } = member;
    if ONLY.iter().any(|&(class, members)| class == owner && !has_word(members, name)) {
        return Err(reason(&format!("{owner}.{name}")));
    }
    let whole = format!("{name}{descriptor}");
    let mut refused = REFUSED.iter();
    if let Some(found) =
        refused.find(|(end, start, _)| owner.ends_with(end) && whole.starts_with(start))
    {
        return Err(found.2);
    }
    let reflects = (owner.starts_with("org/assertj/") || owner.starts_with("org/hamcrest/"))
        && (REFUSED_PARTS.split(' ').any(|part| name.contains(part))
            || REFUSED_STARTS.iter().any(|start| name.starts_with(start))
            || takes_name_of_field(member)
            || (name.starts_with("assertThat") || name == "then")
                && descriptor.contains(";Ljava/lang/Class;"));
    if reflects { Err(Unlisted) } else { Ok(()) }
}

/// AssertJ's `extracting("name")` reads any field. The overloads with a function are fine.
fn takes_name_of_field(Member { name, descriptor, .. }: Member) -> bool {
    has_word("extracting flatExtracting filteredOn", name)
        && descriptor.trim_start_matches(['(', '[']).starts_with("Ljava/lang/")
}

fn reason(name: &str) -> StdBanReason {
    let mut reasons = REASONS.iter();
    let found = reasons.find(|(starts, _)| starts.split(' ').any(|start| name.starts_with(start)));
    found.map_or(Unlisted, |&(_, reason)| reason)
}
