package homeroom;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the game in play has printed, drawn and asked, and the line to the checker. */
final class Recorder {
  /** Unwinds the student's program. It is an Error, so that catching Exception doesn't hold it up. */
  static final class GameStopped extends Error {
    private static final long serialVersionUID = 1;
  }

  private static final int DEEPEST_SITE = 4;
  private static final BufferedReader REQUESTS =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private static final PrintStream REPLIES = System.out;

  /** The file that each of the student's classes came from. */
  static Map<String, String> files = Map.of();

  static volatile Recorder current = new Recorder(0, 0);

  private final List<String> entries = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private String lineSite = "";
  private int entriesLeft;
  private int charactersLeft;
  private String ending;

  Recorder(int mostEntries, int mostCharacters) {
    entriesLeft = mostEntries;
    charactersLeft = mostCharacters;
  }

  static String receive() {
    try {
      String request = REQUESTS.readLine();
      if (request == null) Runtime.getRuntime().halt(0);
      return request;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** The student's lines in a stack, innermost first. Recursion adds none. */
  static String siteOf(Stream<StackTraceElement> stack) {
    return stack
        .filter(frame -> files.containsKey(frame.getClassName()))
        .map(frame -> files.get(frame.getClassName()) + ":" + frame.getLineNumber())
        .distinct()
        .limit(DEEPEST_SITE)
        .collect(Collectors.joining("|"));
  }

  private static String site() {
    return siteOf(Stream.of(new Throwable().getStackTrace()));
  }

  synchronized void write(String text) {
    charactersLeft -= text.length();
    if (charactersLeft < 0 || ending != null) throw stop("flooded");
    if (line.length() == 0) lineSite = site();
    line.append(text);
    if (text.contains("\n")) add();
  }

  void show(String text) {
    add("window", site(), text);
  }

  void draw(String source, Number value) {
    add("draw", site(), source, value);
  }

  void note(String what) {
    add("note", site(), what);
  }

  String ask(String reader) {
    System.out.flush();
    add();
    report("\"ask\":" + Json.object("site", site(), "reader", reader));
    String request = receive();
    if (!request.startsWith("answer ")) throw stop("stopped");
    Hooks.skip(2000);
    return request.substring("answer ".length());
  }

  GameStopped stop(String kind) {
    return stop(kind, "");
  }

  synchronized GameStopped stop(String kind, String what) {
    if (ending == null) ending = Json.object("kind", kind, "site", site(), "what", what);
    return new GameStopped();
  }

  /** Sends the ending, unless the game was stopped for an earlier reason. */
  synchronized void finish(String lateEnding, boolean isLeaving) {
    if (ending == null) ending = lateEnding;
    report("\"ending\":" + ending + ",\"isLeaving\":" + isLeaving);
  }

  private synchronized void report(String news) {
    endLine();
    REPLIES.print("{\"entries\":[" + String.join(",", entries) + "]," + news + "}\n");
    REPLIES.flush();
    entries.clear();
  }

  private void endLine() {
    if (line.length() > 0) entries.add(Json.array("text", lineSite, line.toString()));
    line.setLength(0);
  }

  private synchronized void add(Object... entry) {
    if (--entriesLeft < 0 || ending != null) throw stop("flooded");
    endLine();
    if (entry.length > 0) entries.add(Json.array(entry));
  }
}
