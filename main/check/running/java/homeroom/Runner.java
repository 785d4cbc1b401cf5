package homeroom;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Plays one student's program many times. It records and relays; ../../protocol.ts has the messages. Arguments: the
 * copy's folder, the file to start from, then the other files to compile.
 */
public final class Runner {
  private static final long WATCH_MILLISECONDS = 100;
  /** With no game finished in this long, the checker has gone. */
  private static final long ORPHANED_MILLISECONDS = 120_000;

  private final Compilation compilation;
  private final String entry;
  private volatile String ending;

  private Runner(Compilation compilation, String entry) {
    this.compilation = compilation;
    this.entry = entry;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> names = Arrays.asList(arguments).subList(1, arguments.length);
    Runner runner = new Runner(new Compilation(Path.of(arguments[0]), names), names.get(0));
    Recorder.files = runner.compilation.files;
    while (true) {
      int[] request = Stream.of(Recorder.receive().split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
      Recorder.current = new Recorder(request[1], request[2]);
      Luck.startGame(request[0]);
      Console.open(Recorder.current);
      runner.playWithin(request[3]);
    }
  }

  private void playWithin(long mostMilliseconds) throws InterruptedException {
    Thread game = new Thread(() -> ending = compilation.failure != null ? compilation.failure : play());
    game.start();
    for (long waited = 0; game.isAlive(); waited += WATCH_MILLISECONDS) {
      if (waited > ORPHANED_MILLISECONDS) Runtime.getRuntime().halt(1);
      if (waited > mostMilliseconds && processorMilliseconds(game) > mostMilliseconds) {
        // Java can't stop a thread, so the checker starts another runner.
        String site = Recorder.siteOf(Stream.of(game.getStackTrace()));
        Recorder.current.finish(Json.object("kind", "spun", "site", site), true);
        Runtime.getRuntime().halt(0);
      }
      game.join(WATCH_MILLISECONDS);
    }
    Recorder.current.finish(ending, false);
  }

  // Java 11 has no threadId().
  @SuppressWarnings("deprecation")
  private static long processorMilliseconds(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
  }

  private String play() {
    try {
      Method start = findStart(new GameLoader(compilation.classes));
      if (start == null) return Json.object("kind", "unsupported", "what", "has no main or run method to start from");
      start.setAccessible(true);
      Object[] arguments = start.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
      start.invoke(Modifier.isStatic(start.getModifiers()) ? null : create(start.getDeclaringClass()), arguments);
      System.out.flush();
      return Json.object("kind", "finished");
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      return describe(wrapper.getCause());
    } catch (ReflectiveOperationException | Error error) {
      return describe(error);
    }
  }

  /** A main method in the first file, or else a run method. */
  private Method findStart(ClassLoader loader) throws ClassNotFoundException {
    Stream.Builder<Method> methods = Stream.builder();
    for (String name : new TreeSet<>(compilation.files.keySet())) {
      if (!compilation.files.get(name).equals(entry)) continue;
      for (Method method : loader.loadClass(name).getDeclaredMethods()) methods.add(method);
    }
    return methods
        .build()
        .filter(method -> method.getName().equals("main") || method.getName().equals("run"))
        .filter(method -> method.getParameterCount() == 0 || method.getParameterTypes()[0] == String[].class)
        .min(Comparator.comparing(Method::getName).thenComparing(method -> -method.getParameterCount()))
        .orElse(null);
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static String describe(Throwable error) {
    if (error instanceof OutOfMemoryError) return Json.object("kind", "memory");
    if (error instanceof VerifyError) return Json.object("kind", "refused", "what", "use files or the system");
    // A stop that this game didn't make comes from something that outlived an earlier one, which is no fault of the student's.
    if (error instanceof LinkageError
        || error instanceof ReflectiveOperationException
        || error instanceof Recorder.GameStopped) {
      return Json.object("kind", "unsupported", "what", "uses a part of Java that the checker can't stand in for");
    }
    return Json.object(
        "kind", "crashed",
        "site", Recorder.siteOf(Stream.of(error.getStackTrace())),
        "error", error.getClass().getSimpleName(),
        "message", Objects.toString(error.getMessage(), ""));
  }
}
