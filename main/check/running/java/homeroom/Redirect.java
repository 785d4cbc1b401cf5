package homeroom;

import static java.util.Map.entry;

import java.util.Map;

/**
 * Points a compiled class at our stand-ins. The source is compiled as it was written, so its errors and line numbers are
 * the student's own.
 */
final class Redirect {
  private static final Map<String, String> CLASSES =
      Map.of(
          "java/util/Random", "homeroom/Luck",
          "java/security/SecureRandom", "homeroom/Luck",
          "java/util/concurrent/ThreadLocalRandom", "homeroom/Luck",
          "java/util/SplittableRandom", "homeroom/Luck",
          "java/util/concurrent/TimeUnit", "homeroom/Clocks$Unit",
          "java/io/FileWriter", "homeroom/Hooks$ScoreFile",
          "java/lang/ProcessBuilder", "homeroom/Hooks$Command",
          "java/lang/Process", "homeroom/Hooks$Command",
          "java/lang/Runtime", "homeroom/Hooks$Command");

  /** For each class, patterns for its members, with the static method that stands in for each. */
  private static final Map<String, Map<String, String>> METHODS =
      Map.ofEntries(
          entry("java.lang.Math", Map.of("random", "Hooks.random")),
          entry("java.lang.StrictMath", Map.of("random", "Hooks.random")),
          entry("java.util.Collections", Map.of("shuffle", "Hooks.shuffle")),
          entry("java.lang.IO", Map.of("readln", "Hooks.readln")),
          entry(
              "javax.swing.JOptionPane",
              Map.of("showMessageDialog", "Hooks.showMessageDialog", "showInputDialog", "Hooks.showInputDialog")),
          entry(
              "java.lang.System",
              Map.of(
                  "exit", "Hooks.exit",
                  "setProperty", "Hooks.setProperty",
                  "currentTimeMillis", "Clocks.currentTimeMillis",
                  "nanoTime", "Clocks.nanoTime")),
          entry("java.lang.Thread", Map.of("sleep", "Clocks.sleep")),
          entry("java.util.Date", Map.of("<init>()", "Clocks.date")),
          entry("java.util.Calendar", Map.of("getInstance()", "Clocks.calendar")),
          entry(
              "java.time.Clock",
              Map.of("system", "Clocks.clock", "systemUTC", "Clocks.utcClock", "systemDefaultZone", "Clocks.clock")),
          entry("java.time.Instant", now("Clocks.instant")),
          entry("java.time.LocalDate", now("Clocks.localDate")),
          entry("java.time.LocalTime", now("Clocks.localTime")),
          entry("java.time.LocalDateTime", now("Clocks.localDateTime")),
          entry("java.time.OffsetDateTime", now("Clocks.offsetDateTime")),
          entry("java.time.ZonedDateTime", now("Clocks.zonedDateTime")));

  private Redirect() {}

  private static Map<String, String> now(String standIn) {
    return Map.of("now()", standIn, "now(Ljava/time/ZoneId;", standIn);
  }

  static void apply(ClassFile compiled) {
    compiled
        .members()
        .forEach(
            (place, member) -> {
              Member standIn = standInFor(member);
              if (standIn == null) return;
              if (member.name.equals("<init>")) compiled.replaceConstructor(place, standIn);
              else compiled.replaceMethod(place, standIn);
            });
    compiled.replaceTexts(Redirect::rename);
  }

  /** Null where there is none. */
  static Member standInFor(Member member) {
    for (Map.Entry<String, String> method : METHODS.getOrDefault(member.owner, Map.of()).entrySet()) {
      if (!member.matches(method.getKey())) continue;
      String[] classAndName = method.getValue().split("\\.");
      String descriptor = member.name.equals("<init>") ? "()L" + member.owner.replace('.', '/') + ";" : member.descriptor;
      return new Member("homeroom." + classAndName[0], classAndName[1], descriptor);
    }
    return null;
  }

  private static String rename(String text) {
    String renamed = CLASSES.getOrDefault(text, text);
    for (Map.Entry<String, String> pair : CLASSES.entrySet()) {
      renamed = renamed.replace("L" + pair.getKey() + ";", "L" + pair.getValue() + ";");
    }
    return renamed;
  }
}
