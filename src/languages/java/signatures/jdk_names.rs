//! The packages of the JDK's common types, which an import with `*` does not tell.

use crate::mutation::tokens::has_word;

const PACKAGES: [(&str, &str); 7] = [
    (
        "java.lang",
        "Object String CharSequence StringBuilder StringBuffer Boolean Character Byte Short \
         Integer Long Float Double Number Void Comparable Iterable Runnable Cloneable Enum Record \
         AutoCloseable Appendable Class Throwable Exception Error RuntimeException \
         IllegalArgumentException IllegalStateException IndexOutOfBoundsException \
         ArithmeticException NullPointerException UnsupportedOperationException",
    ),
    (
        "java.util",
        "Collection List ArrayList LinkedList Vector Stack Queue Deque ArrayDeque PriorityQueue \
         Set HashSet LinkedHashSet SortedSet NavigableSet TreeSet EnumSet Map HashMap Hashtable \
         LinkedHashMap SortedMap NavigableMap TreeMap EnumMap Optional OptionalInt OptionalLong \
         OptionalDouble Iterator ListIterator Comparator BitSet Random Scanner Date Locale UUID \
         AbstractList AbstractSet AbstractMap AbstractCollection NoSuchElementException",
    ),
    (
        "java.util.function",
        "Function BiFunction UnaryOperator BinaryOperator Predicate BiPredicate Supplier Consumer \
         BiConsumer IntPredicate IntUnaryOperator IntBinaryOperator IntFunction IntSupplier \
         IntConsumer LongPredicate LongUnaryOperator LongBinaryOperator LongSupplier \
         DoublePredicate DoubleUnaryOperator DoubleBinaryOperator DoubleFunction DoubleSupplier \
         ToIntFunction ToLongFunction ToDoubleFunction BooleanSupplier",
    ),
    ("java.util.stream", "Stream IntStream LongStream DoubleStream"),
    ("java.math", "BigInteger BigDecimal RoundingMode MathContext"),
    ("java.time", "LocalDate LocalTime LocalDateTime Duration Period Instant DayOfWeek Month"),
    ("java.io", "Serializable IOException Reader Writer InputStream OutputStream"),
];

pub fn is_in_package(package: &str, name: &str) -> bool {
    PACKAGES.iter().any(|(known, names)| *known == package && has_word(names, name))
}
