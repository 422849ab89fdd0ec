package clagent.analysis;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parts of class names, requesters and sources. */
public final class Names {
  private static final Pattern UNNAMED_LOADER = Pattern.compile(".*#(\\d{1,18})");

  /**
   * A number; or, after a separator, a UUID, a hash in hex or a known generator's random suffix.
   */
  private static final Pattern COUNTER =
      Pattern.compile(
          "(?<=[$_])(?:\\p{XDigit}{8}(?:[-_]\\p{XDigit}{4}){3}[-_]\\p{XDigit}{12}"
              + "|[0-9a-f]{6,}(?![A-Za-z0-9])"
              + "|(?<=ByteBuddy.|MockitoMock.|HibernateProxy.|auxiliary.|_Accessor_|_Instantiator_)\\w+)"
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
    int hiddenSuffix = className.lastIndexOf("/0x");
    String name = hiddenSuffix < 0 ? className : className.substring(0, hiddenSuffix);
    return COUNTER.matcher(name).replaceAll("*").replace("$$Lambda$*", "$$Lambda");
  }

  /** The class of "a.B.method:12". */
  public static @Nullable String classOfRequester(@Nullable String requester) {
    return requester == null ? null : packageOf(requester);
  }

  /** An unnamed loader goes without its package. */
  public static String shortLoader(String loader) {
    return UNNAMED_LOADER.matcher(loader).matches() ? simple(loader) : loader;
  }

  /** The id that ends an unnamed loader's name. */
  static @Nullable Long loaderId(String loader) {
    Matcher unnamed = UNNAMED_LOADER.matcher(loader);
    return unnamed.matches() ? Long.valueOf(unnamed.group(1)) : null;
  }

  /** An unnamed loader also goes by what it loaded. */
  public static String loader(String name, @Nullable String origin) {
    boolean unnamed = UNNAMED_LOADER.matcher(name).matches();
    return shortLoader(name) + (unnamed && origin != null ? " (" + origin + ")" : "");
  }

  public static String path(List<String> loaders, UnaryOperator<String> label) {
    return loaders.stream().map(label).collect(Collectors.joining(" > "));
  }

  /** A jar's file name; other sources have nothing shorter that tells them apart. */
  public static String shortSource(String source) {
    int inArchive = source.lastIndexOf("!/");
    if (inArchive >= 0 && !source.endsWith(".jar")) {
      return shortSource(source.substring(0, inArchive)) + source.substring(inArchive);
    }
    return source.endsWith(".jar")
        ? source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1)
        : source;
  }
}
