package clagent.analysis;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of class names, requesters and sources. */
public final class Names {
  private static final Pattern HIDDEN_SUFFIX = Pattern.compile("[/.+]0x[0-9a-f]+$");
  private static final Pattern COUNTER =
      Pattern.compile(
          // A UUID, a hash in hex, Byte Buddy's random suffix, or a number.
          "\\p{XDigit}{8}(?:[-_]\\p{XDigit}{4}){3}[-_]\\p{XDigit}{12}"
              + "|(?<=[$_])[0-9a-f]{6,}(?![A-Za-z0-9])"
              + "|(?<=\\$(?:ByteBuddy|MockitoMock|HibernateProxy|auxiliary)\\$)\\w+"
              + "|(?<=_(?:Accessor|Instantiator)_)[a-z0-9]+$"
              + "|\\d+");

  private Names() {}

  public static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  public static String simple(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** A generated name, with a star for each part that differs from run to run. */
  public static String stem(String className) {
    String name = HIDDEN_SUFFIX.matcher(className).replaceFirst("");
    return COUNTER.matcher(name).replaceAll("*").replace("$$Lambda$*", "$$Lambda");
  }

  /** The class of "a.B.method:12". */
  public static @Nullable String classOfRequester(@Nullable String requester) {
    return requester == null ? null : packageOf(requester);
  }

  /** A jar's file name; other sources have nothing shorter that tells them apart. */
  public static String shortSource(String source) {
    return source.endsWith(".jar")
        ? source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1)
        : source;
  }
}
