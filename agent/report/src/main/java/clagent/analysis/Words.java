package clagent.analysis;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Numbers and lists as a reader wants them, the same in every locale. */
public final class Words {
  private static final int LISTED = 3;

  private Words() {}

  public static String number(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** "1 class", "2,000 classes". */
  public static String count(long number, String noun) {
    return number(number) + " " + plural(number, noun);
  }

  public static String plural(long number, String noun) {
    return number == 1 ? noun : noun + (noun.endsWith("s") ? "es" : "s");
  }

  public static String time(long nanos) {
    long size = Math.abs(nanos);
    if (size >= 999_500_000) {
      return String.format(Locale.ROOT, "%,.2f s", nanos / 1e9);
    }
    String format =
        size >= 9_950_000 || size == 0 ? "%.0f ms" : size >= 995_000 ? "%.1f ms" : "%.2f ms";
    return String.format(Locale.ROOT, format, nanos / 1e6);
  }

  public static String bytes(long bytes) {
    if (bytes < 1024) {
      return count(bytes, "byte");
    }
    return bytes < 1 << 20
        ? String.format(Locale.ROOT, "%.1f KB", bytes / 1024.0)
        : String.format(Locale.ROOT, "%,.1f MB", bytes / 1024.0 / 1024);
  }

  /** "a, b, c and 4 more". */
  public static String some(Collection<?> items) {
    int shown = items.size() == LISTED + 1 ? LISTED + 1 : LISTED;
    String first =
        items.stream().limit(shown).map(String::valueOf).collect(Collectors.joining(", "));
    return items.size() > shown ? first + " and " + number(items.size() - shown) + " more" : first;
  }

  /** A requester, which is missing where only the JDK's code was on the stack. */
  public static String caller(@Nullable String requester) {
    return requester == null ? "JDK code" : requester;
  }
}
