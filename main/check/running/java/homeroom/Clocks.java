package homeroom;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.concurrent.TimeUnit;

/** Stand-ins for sleeping and telling the time. A sleep takes no time, but moves every clock on. */
public final class Clocks {
  /** Each look takes a moment, so a loop that waits for the clock ends too. */
  private static final long LOOK_MILLISECONDS = 10;

  private static volatile long skippedMilliseconds;

  private Clocks() {}

  static void startGame() {
    skippedMilliseconds = 0;
  }

  static void skip(long milliseconds) {
    skippedMilliseconds += milliseconds;
  }

  public static void sleep(long milliseconds) {
    skip(milliseconds);
    Recorder.current.pause(milliseconds);
  }

  public static void sleep(long milliseconds, int nanoseconds) {
    sleep(milliseconds);
  }

  public static void sleep(Duration pause) {
    sleep(pause.toMillis());
  }

  private static long look() {
    skip(LOOK_MILLISECONDS);
    return skippedMilliseconds;
  }

  public static long currentTimeMillis() {
    return System.currentTimeMillis() + look();
  }

  public static long nanoTime() {
    return System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(look());
  }

  public static Date date() {
    return new Date(currentTimeMillis());
  }

  public static Calendar calendar() {
    Calendar calendar = Calendar.getInstance();
    calendar.setTime(date());
    return calendar;
  }

  public static Instant instant() {
    return Instant.ofEpochMilli(currentTimeMillis());
  }

  public static Clock utcClock() {
    return clock(ZoneOffset.UTC);
  }

  public static Clock clock() {
    return clock(ZoneId.systemDefault());
  }

  public static Clock clock(ZoneId zone) {
    return new Clock() {
      @Override
      public ZoneId getZone() {
        return zone;
      }

      @Override
      public Clock withZone(ZoneId other) {
        return clock(other);
      }

      @Override
      public Instant instant() {
        return Clocks.instant();
      }
    };
  }

  public static LocalDate localDate() {
    return LocalDate.now(clock());
  }

  public static LocalDate localDate(ZoneId zone) {
    return LocalDate.now(clock(zone));
  }

  public static LocalTime localTime() {
    return LocalTime.now(clock());
  }

  public static LocalTime localTime(ZoneId zone) {
    return LocalTime.now(clock(zone));
  }

  public static LocalDateTime localDateTime() {
    return LocalDateTime.now(clock());
  }

  public static LocalDateTime localDateTime(ZoneId zone) {
    return LocalDateTime.now(clock(zone));
  }

  public static OffsetDateTime offsetDateTime() {
    return OffsetDateTime.now(clock());
  }

  public static OffsetDateTime offsetDateTime(ZoneId zone) {
    return OffsetDateTime.now(clock(zone));
  }

  public static ZonedDateTime zonedDateTime() {
    return ZonedDateTime.now(clock());
  }

  public static ZonedDateTime zonedDateTime(ZoneId zone) {
    return ZonedDateTime.now(clock(zone));
  }

  /** In place of TimeUnit. */
  public enum Unit {
    NANOSECONDS,
    MICROSECONDS,
    MILLISECONDS,
    SECONDS,
    MINUTES,
    HOURS,
    DAYS;

    private final TimeUnit real = TimeUnit.valueOf(name());

    public void sleep(long amount) {
      Clocks.sleep(toMillis(amount));
    }

    public long convert(long amount, Unit from) {
      return real.convert(amount, from.real);
    }

    public long toNanos(long amount) {
      return real.toNanos(amount);
    }

    public long toMillis(long amount) {
      return real.toMillis(amount);
    }

    public long toSeconds(long amount) {
      return real.toSeconds(amount);
    }

    public long toMinutes(long amount) {
      return real.toMinutes(amount);
    }

    public long toHours(long amount) {
      return real.toHours(amount);
    }
  }
}
