package homeroom;

/** What an edited copy calls. One compilation holds many edits, each behind a test of its number. */
public final class Probe {
  /** Edits often loop for ever. Stopping one by the clock would be slow, and would cost a new process. */
  private static final int MOST_LINES = 20_000;

  private static int switchedOn;
  private static boolean tellsOfLines;
  private static int linesLeft;

  private Probe() {}

  static void startGame(int edit, boolean followsLines) {
    switchedOn = edit;
    tellsOfLines = followsLines;
    linesLeft = MOST_LINES;
  }

  public static boolean isOn(int edit) {
    return edit == switchedOn;
  }

  /** It gives false, so that it can stand at the front of a test. */
  public static boolean reach(String site) {
    if (--linesLeft < 0) throw Recorder.current.stop("spun");
    if (tellsOfLines) Recorder.current.reach(site);
    return false;
  }
}
