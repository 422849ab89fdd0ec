package clagent.launch;

import clagent.format.Glob;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text after {@code -javaagent:cl-agent.jar=}. */
final class Options {
  private static final String KEYS =
      "file, maxsize, port, registry, include, exclude, inits, stall, quiet";

  /** An option that cannot be used; the message is the whole line for the user. */
  static final class Invalid extends Exception {
    private static final long serialVersionUID = 1;

    Invalid(String message) {
      super(message);
    }
  }

  /** Null for {@code none}. */
  @Nullable String file = "cl-agent-%p.jfr";

  long maxBytes = 256L << 20;
  String host = "127.0.0.1";

  /** -1 for off. */
  int port = -1;

  boolean globalRegistry;
  List<Glob> include = List.of();
  List<Glob> exclude = List.of();
  boolean allInitializers;
  long stallMillis = 1000;
  boolean quiet;

  private Options() {}

  static Options parse(@Nullable String text) throws Invalid {
    Options options = new Options();
    Set<String> seen = new HashSet<>();
    for (String option : text == null ? new String[0] : text.split(",", -1)) {
      if (option.isBlank()) {
        continue;
      }
      String[] pair = option.split("=", 2);
      String key = lower(pair[0].strip());
      refuseRunOn(option);
      options.set(key, pair.length == 1 ? "" : pair[1].strip());
      if (!seen.add(key)) {
        throw new Invalid("option '" + key + "' is given twice; join several patterns with ':'");
      }
    }
    return options;
  }

  /** A path or a pattern would swallow an option that follows it after the wrong separator. */
  private static void refuseRunOn(String option) throws Invalid {
    String[] pair = lower(option).split("=", 3);
    for (String key : pair.length < 3 ? new String[0] : KEYS.split(", ")) {
      if (pair[1].matches(".*[;:&\\s]" + key + "\\s*")) {
        throw new Invalid("put a comma before '" + key + "' in '" + option.strip() + "'");
      }
    }
  }

  private void set(String key, String value) throws Invalid {
    switch (key) {
      case "file" -> file = lower(value).equals("none") ? null : path(value);
      case "maxsize" ->
          maxBytes =
              amount(
                  key,
                  value,
                  "(|k|m|g)(?:i?b)?",
                  Map.of("", 1L, "k", 1L << 10, "m", 1L << 20, "g", 1L << 30),
                  1 << 20,
                  "a size of at least 1m, such as 64m or 1g");
      case "stall" ->
          stallMillis =
              amount(
                  key,
                  value,
                  "(ms|s|m)",
                  Map.of("ms", 1L, "s", 1000L, "m", 60_000L),
                  10,
                  "a time of at least 10ms, such as 500ms, 2s or 1m");
      case "port" -> address(value);
      case "registry" -> globalRegistry = choice(key, value, "global", "off");
      case "include" -> include = globs(key, value);
      case "exclude" -> exclude = globs(key, value);
      case "inits" -> allInitializers = choice(key, value, "all", "declared");
      case "quiet" -> quiet = value.isEmpty() || choice(key, value, "true", "false");
      default -> throw new Invalid("unknown option '" + key + "'; the options are " + KEYS);
    }
  }

  private static String path(String value) throws Invalid {
    try {
      if (!Path.of(value).toString().isEmpty()) {
        // No shell expands a tilde in the middle of -javaagent.
        return value.startsWith("~/")
            ? System.getProperty("user.home") + value.substring(1)
            : value;
      }
    } catch (InvalidPathException e) {
      throw bad("file", value, "a path that this system and locale can spell, or none");
    }
    throw bad("file", value, "a path, in which %p is the pid and %t the start time, or none");
  }

  private void address(String value) throws Invalid {
    Matcher address = Pattern.compile("(?:\\[(.+)]:|([^:\\s]+):)?(\\d{1,5})").matcher(value);
    if (lower(value).equals("off")) {
      return;
    } else if (!address.matches() || Integer.parseInt(address.group(3)) > 0xFFFF) {
      throw bad("port", value, "0 to 65535, HOST:PORT, [IPv6]:PORT or off");
    }
    port = Integer.parseInt(address.group(3));
    String given = address.group(1) != null ? address.group(1) : address.group(2);
    host = given != null ? given : host;
  }

  private static long amount(
      String key, String value, String unit, Map<String, Long> units, long least, String valid)
      throws Invalid {
    Matcher amount = Pattern.compile("(\\d{1,15}(?:\\.\\d+)?) ?" + unit).matcher(lower(value));
    long scaled =
        amount.matches()
            ? (long) (Double.parseDouble(amount.group(1)) * units.getOrDefault(amount.group(2), 0L))
            : 0;
    if (scaled < least) {
      throw bad(key, value, valid);
    }
    return scaled;
  }

  private static List<Glob> globs(String key, String value) throws Invalid {
    List<Glob> globs = new ArrayList<>();
    for (String glob : value.split(":", -1)) {
      if (!glob.isBlank()) {
        globs.add(new Glob(glob.strip().replace('/', '.')));
      }
    }
    if (globs.isEmpty() || value.contains(";") || value.contains("|") || value.contains("\\")) {
      throw bad(key, value, "class-name patterns joined by ':', such as com.acme.*:org.shop.*");
    }
    return globs;
  }

  private static boolean choice(String key, String value, String yes, String no) throws Invalid {
    if (!lower(value).equals(yes) && !lower(value).equals(no)) {
      throw bad(key, value, yes + " or " + no);
    }
    return lower(value).equals(yes);
  }

  private static Invalid bad(String key, String value, String valid) {
    return new Invalid("bad value '" + value + "' for option '" + key + "'; use " + valid);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
