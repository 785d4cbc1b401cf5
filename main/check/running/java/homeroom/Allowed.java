package homeroom;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All of the library that a student's program may use, apart from exceptions and the methods that Redirect replaces. */
final class Allowed {
  private static final Set<String> PACKAGES =
      Set.of(
          "java.math",
          "java.text",
          "java.time",
          "java.time.chrono",
          "java.time.format",
          "java.time.temporal",
          "java.util.concurrent.atomic",
          "java.util.function",
          "java.util.regex");

  /** Allowed whole, with the classes nested in them. */
  private static final Set<String> CLASSES = new HashSet<>();

  /** For a class that is partly allowed, the patterns that its members have to match. */
  private static final Map<String, String[]> MEMBERS = new HashMap<>();

  static {
    classes(
        "java.lang",
        "Appendable AutoCloseable Boolean Byte CharSequence Character Comparable Double Enum Float IO Integer Iterable",
        "Long Math Number Object Readable Record Runnable Short StackTraceElement StrictMath String StringBuffer",
        "StringBuilder Void");
    classes(
        "java.util",
        "AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet ArrayDeque",
        "ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator Currency Date Deque Dictionary",
        "DoubleSummaryStatistics EnumMap EnumSet Enumeration EventObject GregorianCalendar HashMap HashSet Hashtable",
        "HexFormat IdentityHashMap IntSummaryStatistics Iterator LinkedHashMap LinkedHashSet LinkedList List",
        "ListIterator Locale LongSummaryStatistics Map NavigableMap NavigableSet Objects Observable Observer Optional",
        "OptionalDouble OptionalInt OptionalLong PrimitiveIterator PriorityQueue Queue SequencedCollection",
        "SequencedMap SequencedSet Set SortedMap SortedSet Spliterator Spliterators Stack StringJoiner",
        "StringTokenizer TimeZone TreeMap TreeSet UUID Vector WeakHashMap");
    classes("java.util.stream", "BaseStream Collector Collectors DoubleStream Gatherer Gatherers IntStream LongStream Stream");
    classes("java.util.concurrent", "Callable ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap CopyOnWriteArrayList");
    classes("java.util.logging", "Level");
    classes("java.nio", "Buffer ByteBuffer CharBuffer");
    classes("java.nio.charset", "Charset StandardCharsets");
    // These only wrap another stream, and the keyboard, the screen and memory are the only ones to be had.
    classes(
        "java.io",
        "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream",
        "ByteArrayOutputStream Closeable DataInputStream DataOutputStream FilterInputStream FilterOutputStream",
        "Flushable InputStream InputStreamReader LineNumberReader OutputStream OutputStreamWriter Reader",
        "StreamTokenizer StringReader StringWriter Writer");

    // Redirect replaces these classes, so the real ones are never reached.
    classes("java.util", "Random SplittableRandom");
    classes("java.util.concurrent", "ThreadLocalRandom TimeUnit");
    classes("java.security", "SecureRandom");
    classes("java.io", "FileWriter");
    members("java.lang.Runtime", "getRuntime exec(Ljava/lang/String;) exec([Ljava/lang/String;)");
    members("java.lang.ProcessBuilder", "<init>([ inheritIO start");
    members("java.lang.Process", "waitFor()");

    members(
        "java.lang.System",
        "in out err setIn setOut setErr arraycopy console gc getenv getProperty identityHashCode lineSeparator");
    members(
        "java.lang.Class",
        "cast desiredAssertionStatus getCanonicalName getEnumConstants getName getSimpleName getSuperclass",
        "getTypeName isArray isAssignableFrom isEnum isInstance");
    members("java.lang.Thread", "currentThread getName getStackTrace interrupt interrupted isInterrupted onSpinWait yield");
    members("java.util.random.RandomGenerator", "next* ints longs doubles");
    members("java.util.Properties", "<init> containsKey get getProperty put setProperty stringPropertyNames");
    members(
        "java.util.concurrent.ConcurrentHashMap",
        "<init> clear compute* contains* entrySet forEach(Ljava get* isEmpty keySet merge put* remove size values");
    members(
        "java.util.logging.Logger",
        "getLogger(Ljava/lang/String;) getAnonymousLogger() getGlobal getLevel getName isLoggable setLevel",
        "setUseParentHandlers config entering exiting fine* info log severe throwing warning");

    // Given a name, the other constructors of these three open a file.
    String printing = "<init>(Ljava/io/OutputStream; append checkError close flush format print* write*";
    members("java.io.PrintStream", printing);
    members("java.io.PrintWriter", printing, "<init>(Ljava/io/Writer;");
    members(
        "java.util.Formatter",
        "<init>() <init>(Ljava/lang/Appendable; <init>(Ljava/util/Locale; <init>(Ljava/io/OutputStream;",
        "<init>(Ljava/io/PrintStream; close flush format out");
    // No File can be made. Allowing a Scanner on one means that a program is stopped only if it gets as far as trying.
    members(
        "java.util.Scanner",
        "<init>(Ljava/io/InputStream; <init>(Ljava/lang/Readable; <init>(Ljava/lang/String; <init>(Ljava/io/File;",
        "close delimiter find* forEachRemaining hasNext* ioException locale match next* radix reset skip tokens use*");

    // Only an edited copy is compiled with this in sight.
    members("homeroom.Probe", "isOn reach");

    // The compiler calls these for lambdas, records and switches. A program can't, since it can get no method handle.
    members("java.lang.invoke.LambdaMetafactory", "metafactory altMetafactory");
    members("java.lang.invoke.ConstantBootstraps", "invoke primitiveClass");
    members("java.lang.runtime.ObjectMethods", "bootstrap");
    members("java.lang.runtime.SwitchBootstraps", "enumSwitch typeSwitch");
    members("java.lang.constant.ClassDesc", "of");
  }

  private Allowed() {}

  private static String[] words(String[] lines) {
    return String.join(" ", lines).split(" ");
  }

  private static void classes(String inPackage, String... names) {
    for (String name : words(names)) CLASSES.add(inPackage + "." + name);
  }

  private static void members(String owner, String... patterns) {
    MEMBERS.put(owner, words(patterns));
  }

  /** Whether any of this class is allowed. */
  static boolean hasClass(String name) {
    return MEMBERS.containsKey(name)
        || CLASSES.contains(name.split("\\$")[0])
        || name.startsWith("[")
        || PACKAGES.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))
        || name.startsWith("java") && Library.isThrowable(name);
  }

  static boolean has(Member member) {
    if (!hasClass(member.owner) || needsThreads(member)) return false;
    String[] patterns = MEMBERS.get(member.owner);
    return patterns == null
        || Stream.concat(Stream.of(patterns), Stream.of("equals", "getClass", "hashCode", "toString")).anyMatch(member::matches);
  }

  /** Every collection, stream and object has some of these, so they are left out by name, whatever the class. */
  static boolean needsThreads(Member member) {
    return Stream.of("parallel*", "mapConcurrent", "wait").anyMatch(member::matches);
  }
}
