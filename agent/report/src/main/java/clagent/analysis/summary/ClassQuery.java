package clagent.analysis.summary;

import clagent.analysis.Names;
import clagent.analysis.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class as a user types it: in full, as a path, by its simple name, or as a glob. */
public final class ClassQuery {
  private static final int SUGGESTIONS = 5;

  private final String typed;
  private final String dotted;

  public ClassQuery(String typed) {
    this.typed = typed.strip();
    dotted = this.typed.replaceFirst("\\.(class|java|<clinit>)(:\\d+)?$", "").replace('/', '.');
  }

  /** The names that the strictest reading finds, in order. */
  public List<String> matches(Trace trace) {
    Stream<Predicate<String>> readings =
        Stream.of(
            name -> name.equals(typed) || name.equals(dotted),
            glob(0).asMatchPredicate(),
            glob(Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE).asMatchPredicate());
    for (Predicate<String> reading : readings.toList()) {
      List<String> names = Stories.names(trace).filter(reading).distinct().sorted().toList();
      if (!names.isEmpty()) {
        return names;
      }
    }
    return List.of();
  }

  /** Any package or outer class may come first, and a dot may stand for a dollar. */
  private Pattern glob(int flags) {
    StringBuilder regex = new StringBuilder(dotted.startsWith("*") ? "" : "(?:.*[.$])?");
    dotted
        .replaceAll("\\*+", "*")
        .codePoints()
        .forEach(
            c ->
                regex.append(
                    switch (c) {
                      case '*' -> ".*";
                      case '?' -> ".";
                      case '.' -> "[.$/]";
                      default -> Pattern.quote(Character.toString(c));
                    }));
    return Pattern.compile(regex.toString(), flags | Pattern.DOTALL);
  }

  /** Names whose last part is a few slips from the query's, or holds it; nearest first. */
  public List<String> near(Trace trace) {
    String wanted = lastPart(dotted.replaceAll("[*?]", ""));
    int slips = Math.max(1, wanted.length() / 4);
    Predicate<String> close =
        part ->
            (wanted.length() > 2 && part.contains(wanted))
                || (Math.abs(part.length() - wanted.length()) <= slips
                    && distance(part, wanted) <= slips);
    return Stories.names(trace)
        .filter(name -> close.test(lastPart(name)))
        .distinct()
        .sorted(
            Comparator.<String>comparingInt(name -> distance(lastPart(name), wanted))
                .thenComparing(Comparator.naturalOrder()))
        .limit(SUGGESTIONS)
        .toList();
  }

  private static String lastPart(String name) {
    return Names.simple(name.replace('$', '.')).toLowerCase(Locale.ROOT);
  }

  /** Letters added, removed, changed or swapped with a neighbour. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(changed, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
