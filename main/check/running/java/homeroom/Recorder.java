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
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the game in play has printed, drawn and asked, and the line to the checker. */
final class Recorder {
  /** Unwinds the student's program. It is an Error, so that catching Exception doesn't hold it up. */
  static final class GameStopped extends Error {
    private static final long serialVersionUID = 1;
  }

  private static final int DEEPEST_SITE = 4;
  /** A program that is stopped this often is catching the stop in a loop. */
  private static final int MOST_STOPS = 20;

  private static final long ANSWER_MILLISECONDS = 2000;
  /** Made in advance, since there may be no memory to make it with. */
  private static final byte[] OUT_OF_MEMORY = message(List.of(), endingNews(Json.object("kind", "memory"), true));

  private static final BufferedReader REQUESTS =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private static final PrintStream REPLIES = System.out;

  /** The file that each of the student's classes came from. */
  static Map<String, String> files = Map.of();

  static volatile Recorder current = new Recorder(0, 0);

  /** Opens when the program has ended, or will never run again. */
  final CountDownLatch over = new CountDownLatch(1);

  boolean tellsOfPauses;

  private final List<String> entries = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private String lineSite = "";
  private int entriesLeft;
  private int charactersLeft;
  private int stops;
  private String ending;

  Recorder(int mostEntries, int mostCharacters) {
    entriesLeft = mostEntries;
    charactersLeft = mostCharacters;
  }

  static String receive() {
    try {
      String request = REQUESTS.readLine();
      if (request == null) ThisProcess.end();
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
    spend(text);
    if (line.length() == 0) lineSite = site();
    line.append(text);
    if (text.contains("\n")) add();
  }

  private synchronized void spend(String text) {
    if (text.length() > charactersLeft || ending != null) throw stop("flooded");
    charactersLeft -= text.length();
  }

  void show(String text) {
    spend(text);
    add("window", site(), text);
  }

  /** The size is how many values the draw could give, or 0 for any fraction. */
  double draw(long size, long least) {
    add();
    return Double.parseDouble(request("luck ", "\"draw\":" + Json.object("site", site(), "size", size, "least", least)));
  }

  synchronized void pause(long milliseconds) {
    if (!tellsOfPauses || entries.size() >= entriesLeft) return;
    entries.add(Json.array("pause", milliseconds, line.codePointCount(0, line.length())));
  }

  synchronized void reach(String site) {
    entries.add(Json.array("line", site));
  }

  void note(String what) {
    add("note", site(), what);
  }

  String ask(String reader) {
    System.out.flush();
    add();
    String answer = request("answer ", "\"ask\":" + Json.object("site", site(), "reader", reader));
    Clocks.skip(ANSWER_MILLISECONDS);
    return answer;
  }

  private String request(String wanted, String news) {
    report(news);
    String reply = receive();
    if (!reply.startsWith(wanted)) throw stop("stopped");
    return reply.substring(wanted.length());
  }

  GameStopped stop(String kind) {
    return stop(kind, "");
  }

  synchronized GameStopped stop(String kind, String what) {
    if (ending == null) ending = Json.object("kind", kind, "site", site(), "what", what);
    if (++stops > MOST_STOPS) holdForGood();
    return new GameStopped();
  }

  /** Java can't end a thread, but one that waits costs nothing, and the next game can be played beside it. */
  private synchronized void holdForGood() {
    over.countDown();
    while (true) {
      try {
        wait();
      } catch (InterruptedException ownDoing) {
        // The program had interrupted itself, and is held all the same.
      }
    }
  }

  /** Sends the ending, unless the game was stopped for an earlier reason. */
  synchronized void finish(String lateEnding, boolean isLeaving) {
    if (ending == null) ending = lateEnding;
    report(endingNews(ending, isLeaving));
  }

  static void finishOutOfMemory() {
    send(OUT_OF_MEMORY);
  }

  private static String endingNews(String ending, boolean isLeaving) {
    return "\"ending\":" + ending + ",\"isLeaving\":" + isLeaving;
  }

  private synchronized void report(String news) {
    endLine();
    send(message(entries, news));
    entries.clear();
  }

  private static byte[] message(List<String> entries, String news) {
    return ("{\"entries\":[" + String.join(",", entries) + "]," + news + "}\n").getBytes(StandardCharsets.US_ASCII);
  }

  private static void send(byte[] message) {
    REPLIES.write(message, 0, message.length);
    REPLIES.flush();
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
