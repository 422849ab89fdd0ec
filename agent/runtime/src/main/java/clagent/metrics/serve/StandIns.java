package clagent.metrics.serve;

import clagent.AgentThread;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the endpoint's libraries call in place of JDK methods whose first use settles a system
 * property or takes a number. Each takes its namesake's receiver and arguments.
 */
public final class StandIns {
  private static final Pattern SCRAPE =
      Pattern.compile(
          "(?:http://[^/]*)?(/metrics(?:\\?(?:[\\w!$&'()*+,./:;=?@~\\[\\]-]|%\\p{XDigit}{2})*+)?)");

  private StandIns() {}

  /** What the server parses as a URI. JDK 25 words a malformed one's fault in the format locale. */
  public static String target(String requested) {
    Matcher scrape = SCRAPE.matcher(requested);
    return scrape.matches() ? scrape.group(1) : "/";
  }

  /** The JDK's sort reads java.util.Arrays.useLegacyMergeSort. These lists are short. */
  @SuppressWarnings("NullAway") // The search takes null for the natural order, as List.sort does.
  public static <T> void sort(List<T> list, @Nullable Comparator<? super T> order) {
    for (int i = 1; i < list.size(); i++) {
      int found = Collections.binarySearch(list.subList(0, i), list.get(i), order);
      int place = found < 0 ? -found - 1 : found + 1;
      Collections.rotate(list.subList(place, i + 1), 1);
    }
  }

  public static void sort(Object[] array) {
    sort(Arrays.asList(array), null);
  }

  /** A Timer's thread takes a Thread-N from the program before it is given its own name. */
  public static void schedule(@Nullable Timer erased, TimerTask task, long delay, long period) {
    new AgentThread("cl-agent metrics timer") {
      @Override
      protected void work() {
        for (long pause = delay; ; pause = period) {
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
          Thread.interrupted(); // A program that interrupts every thread must not make this spin.
          task.run();
        }
      }
    }.start();
  }

  /** The Date header. A formatter would settle the locale providers and the time zone rules. */
  public static String format(@Nullable DateTimeFormatter erased, TemporalAccessor now) {
    LocalDateTime time =
        LocalDateTime.ofEpochSecond(((Instant) now).getEpochSecond(), 0, ZoneOffset.UTC);
    return (abbreviated(time.getDayOfWeek()) + ", " + twoDigits(time.getDayOfMonth()))
        + (" " + abbreviated(time.getMonth()) + " " + time.getYear())
        + (" " + twoDigits(time.getHour()) + ":" + twoDigits(time.getMinute()))
        + (":" + twoDigits(time.getSecond()) + " GMT");
  }

  private static String abbreviated(Enum<?> constant) {
    String name = constant.name();
    return name.charAt(0) + name.substring(1, 3).toLowerCase(Locale.ROOT);
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }
}
