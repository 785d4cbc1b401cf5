package homeroom;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** What a student's calls to the library's static methods of the same names are turned into. */
public final class Hooks {
  private Hooks() {}

  public static double random() {
    return Luck.current().nextDouble();
  }

  public static void shuffle(List<?> items) {
    Luck.current().shuffle(items);
  }

  public static void shuffle(List<?> items, Luck luck) {
    luck.shuffle(items);
  }

  /** The real one keeps its first reader for good, which would be an earlier game's keyboard. */
  public static String readln() {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try {
      for (int unit = System.in.read(); unit != '\n' && unit != -1; unit = System.in.read()) line.write(unit);
    } catch (IOException closed) {
      throw new IOError(closed);
    }
    return line.toString(StandardCharsets.UTF_8);
  }

  public static String readln(String prompt) {
    System.out.print(prompt);
    return readln();
  }

  /** Programs set the encoding this way, to no effect. Other properties name files for the library to read. */
  public static String setProperty(String name, String value) {
    return System.getProperty(name);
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
