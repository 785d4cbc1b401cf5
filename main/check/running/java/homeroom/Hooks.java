package homeroom;

import java.awt.Component;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** What a student's calls to the library's static methods of the same names are turned into. */
public final class Hooks {
  private static volatile long skippedMilliseconds;

  private Hooks() {}

  static void skip(long milliseconds) {
    skippedMilliseconds += milliseconds;
  }

  public static double random() {
    return Luck.current().nextDouble();
  }

  public static void shuffle(List<?> items) {
    Collections.shuffle(items, Luck.current());
  }

  public static void shuffle(List<?> items, Luck luck) {
    Collections.shuffle(items, luck);
  }

  public static void sleep(long milliseconds) {
    skip(milliseconds);
  }

  public static void sleep(long milliseconds, int nanoseconds) {
    skip(milliseconds);
  }

  public static void sleep(Duration pause) {
    skip(pause.toMillis());
  }

  /** Each look takes a moment, so a loop that waits for the clock ends too. */
  public static long currentTimeMillis() {
    skip(10);
    return System.currentTimeMillis() + skippedMilliseconds;
  }

  public static void exit(int status) {
    throw Recorder.current.stop("finished");
  }

  public static void showMessageDialog(Component parent, Object message) {
    Recorder.current.show(String.valueOf(message));
  }

  public static void showMessageDialog(Component parent, Object message, String title, int type) {
    showMessageDialog(parent, message);
  }

  public static String showInputDialog(Object message) {
    showMessageDialog(null, message);
    return Recorder.current.ask("line");
  }

  public static String showInputDialog(Component parent, Object message) {
    return showInputDialog(message);
  }

  public static String showInputDialog(Component parent, Object message, String title, int type) {
    return showInputDialog(message);
  }

  /** In place of TimeUnit. */
  public enum Pause {
    NANOSECONDS,
    MICROSECONDS,
    MILLISECONDS,
    SECONDS,
    MINUTES;

    public void sleep(long amount) {
      skip(java.util.concurrent.TimeUnit.valueOf(name()).toMillis(amount));
    }
  }

  /** In place of FileWriter. A high score kept beside the program goes nowhere, and any other path is refused. */
  public static final class ScoreFile extends OutputStreamWriter {
    public ScoreFile(String name) {
      super(OutputStream.nullOutputStream());
      if (name.matches(".*[/\\\\:].*")) {
        throw Recorder.current.stop("refused", "change " + name + ", which is not a file beside the program");
      }
    }

    public ScoreFile(String name, boolean appends) {
      this(name);
    }
  }

  /** In place of ProcessBuilder, Runtime and Process. Clearing the screen does nothing, and the rest is refused. */
  public static final class Command {
    public Command(String... words) {
      String command = String.join(" ", words);
      if (!command.matches("(?i)(cmd(\\.exe)? /c )?(cls|clear|)")) {
        throw Recorder.current.stop("refused", "run the command " + command);
      }
    }

    public static Command getRuntime() {
      return new Command();
    }

    public Command exec(String command) {
      return new Command(command);
    }

    public Command exec(String[] words) {
      return new Command(words);
    }

    public Command inheritIO() {
      return this;
    }

    public Command start() {
      return this;
    }

    public int waitFor() {
      return 0;
    }
  }
}
