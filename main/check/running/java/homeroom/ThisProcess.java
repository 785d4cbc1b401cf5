package homeroom;

import java.time.Duration;
import java.util.Optional;

/** The runner as the operating system sees it. */
final class ThisProcess {
  private static final long WATCH_MILLISECONDS = 100;
  private static final double FULL_SHARE = 0.9;

  static {
    // This loads the classes that halting needs, for which there may be no memory later.
    Runtime.getRuntime().removeShutdownHook(new Thread());
  }

  private ThisProcess() {}

  /** For the whole process, since a program that hoards memory spends most of its time in the collector's thread. */
  static long processorMilliseconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  static boolean isMemoryFull() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.totalMemory() - runtime.freeMemory() > FULL_SHARE * runtime.maxMemory();
  }

  static void end() {
    Runtime.getRuntime().halt(0);
  }

  /** A checker that is killed can't end its runner, and a game that spins never notices that its input has closed. */
  static void endWithParent() {
    ProcessHandle.current().parent().ifPresent(ThisProcess::watch);
  }

  private static void watch(ProcessHandle parent) {
    Thread watcher =
        new Thread(
            () -> {
              while (isStillParent(parent)) pause();
              end();
            });
    watcher.setDaemon(true);
    watcher.start();
  }

  /** Unix gives an orphan another parent at once, while the dead one may still be listed. Windows never does. */
  private static boolean isStillParent(ProcessHandle parent) {
    try {
      return parent.isAlive() && ProcessHandle.current().parent().equals(Optional.of(parent));
    } catch (OutOfMemoryError gameHasItAll) {
      return true;
    }
  }

  private static void pause() {
    try {
      Thread.sleep(WATCH_MILLISECONDS);
    } catch (InterruptedException | OutOfMemoryError wokenEarly) {
      // Looking again sooner does no harm.
    }
  }
}
