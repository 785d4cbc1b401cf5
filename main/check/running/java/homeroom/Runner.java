package homeroom;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Plays one student's program many times. It records and relays; ../../protocol.ts has the messages. Arguments: the
 * copy's folder, the file to start from, then the other files to compile.
 */
public final class Runner {
  private static final long WATCH_MILLISECONDS = 100;

  private final Compilation compilation;
  private final String entry;
  private volatile String ending;
  private volatile boolean isOutOfMemory;

  private Runner(Compilation compilation, String entry) {
    this.compilation = compilation;
    this.entry = entry;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    ThisProcess.endWithParent();
    List<String> names = Arrays.asList(arguments).subList(1, arguments.length);
    Map<Map<String, String>, Compilation> compilations = new HashMap<>();
    while (true) {
      String[] fields = Recorder.receive().split("\u001f", -1);
      int[] request = Stream.of(fields[0].split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
      Map<String, String> edited = new HashMap<>();
      for (int at = 2; at < fields.length; at += 3) edited.put(fields[at], fields[at + 2].replace('\u001e', '\n'));
      if (!compilations.containsKey(edited)) compilations.put(edited, new Compilation(Path.of(arguments[0]), names, edited));
      Runner runner = new Runner(compilations.get(edited), names.get(0));
      Recorder.files = runner.compilation.files;
      Probe.startGame(edited.isEmpty() ? -1 : Integer.parseInt(fields[1]), request[4] > 0);
      Recorder.current = new Recorder(request[0], request[1]);
      Recorder.current.tellsOfPauses = request[3] == 1;
      Luck.startGame();
      Clocks.startGame();
      Console.open(Recorder.current);
      try {
        runner.playWithin(request[2]);
      } catch (OutOfMemoryError error) {
        leaveOutOfMemory();
      }
    }
  }

  private void playWithin(long mostMilliseconds) throws InterruptedException {
    Recorder recorder = Recorder.current;
    Thread game = new Thread(() -> playToTheEnd(recorder), "main");
    game.setDaemon(true);
    game.start();
    // Asking for the processor time takes longer than most games do, so the count starts at the first wait's end.
    if (!isOverSoon(recorder)) {
      long deadline = ThisProcess.processorMilliseconds() + mostMilliseconds;
      boolean wasFull = false;
      while (!isOverSoon(recorder)) {
        // Memory that stays full isn't garbage. A program that catches the error would keep the collector busy for ages.
        boolean isFull = ThisProcess.isMemoryFull();
        if (isFull && wasFull) leaveOutOfMemory();
        wasFull = isFull;
        if (ThisProcess.processorMilliseconds() > deadline) leaveSpinning(game);
      }
    }
    if (isOutOfMemory) leaveOutOfMemory();
    recorder.finish(ending, false);
  }

  private static boolean isOverSoon(Recorder recorder) throws InterruptedException {
    return recorder.over.await(WATCH_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  /** Java can't stop a thread, so the checker starts another runner. */
  private static void leaveSpinning(Thread game) {
    String site = Recorder.siteOf(Stream.of(game.getStackTrace()));
    Recorder.current.finish(Json.object("kind", "spun", "site", site), true);
    ThisProcess.end();
  }

  private static void leaveOutOfMemory() {
    Recorder.finishOutOfMemory();
    ThisProcess.end();
  }

  private void playToTheEnd(Recorder recorder) {
    try {
      ending = compilation.failure != null ? compilation.failure : play();
    } catch (OutOfMemoryError error) {
      isOutOfMemory = true;
    } finally {
      recorder.over.countDown();
    }
  }

  private String play() {
    try {
      Method start = findStart(new GameLoader(compilation));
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
    if (error instanceof OutOfMemoryError) throw (OutOfMemoryError) error;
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
