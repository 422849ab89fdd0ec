package clagent.gate;

import clagent.analysis.finding.Charge;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Severity;
import clagent.format.Glob;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The findings that a team has accepted, as a text to review and commit. */
public final class Baseline {
  private static final List<String> HEADER =
      List.of(
          "# Findings that cl-agent's report accepts, one culprit to a line: KIND SEVERITY CULPRIT.",
          "# A line accepts that severity and milder ones. * stands for any text.",
          "# Say why in a comment above a line or after it; --write-baseline keeps comments.");

  private static final Pattern COMMENT = Pattern.compile("(?:^|\\h)#");

  /** With the byte order mark, which stands in the middle where two files were joined. */
  private static final Pattern MARGINS = Pattern.compile("^[\\h\\uFEFF]+|(?<!\\h)\\h+$");

  private static final int QUOTED_LENGTH = 80;

  private final List<String> header = new ArrayList<>();
  private final List<String> footer = new ArrayList<>();
  private final List<BaselineEntry> entries = new ArrayList<>();
  private final Map<Charge, List<BaselineEntry>> exact = new HashMap<>();
  private final List<BaselineEntry> patterns = new ArrayList<>();

  private Baseline() {}

  public static Baseline empty() {
    return new Baseline();
  }

  /** The exception's offset is the number of the line. */
  public static Baseline parse(String text) throws ParseException {
    var baseline = new Baseline();
    List<String> comments = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().map(Baseline::trimmed).toList()) {
      number++;
      Matcher comment = COMMENT.matcher(line);
      int end = comment.find() ? comment.start() : line.length();
      if (end > 0) {
        String entry = trimmed(line.substring(0, end));
        try {
          baseline.add(
              BaselineEntry.parse(
                  entry, number, List.copyOf(comments), trimmed(line.substring(end))));
        } catch (IllegalArgumentException e) {
          String quoted = entry.substring(0, Math.min(entry.length(), QUOTED_LENGTH));
          throw new ParseException("'" + quoted + "': " + e.getMessage(), number);
        }
        comments.clear();
      } else if (!line.isEmpty()) {
        comments.add(line);
      } else if (baseline.entries.isEmpty()) {
        baseline.header.addAll(comments);
        comments.clear();
      }
    }
    (baseline.entries.isEmpty() ? baseline.header : baseline.footer).addAll(comments);
    return baseline;
  }

  /** The worst severity that is accepted, or null where none is. */
  @Nullable Severity acceptedUpTo(Charge charge) {
    return covering(charge).map(BaselineEntry::severity).reduce(Severity::worse).orElse(null);
  }

  /** Each entry that none of these findings has, as "line 7: KIND SEVERITY culprit". */
  public List<String> unmatchedBy(List<Finding> findings) {
    IdentityHashMap<BaselineEntry, Severity> matched = matches(Charge.in(findings));
    return entries.stream()
        .filter(entry -> !matched.containsKey(entry))
        .map(entry -> "line " + entry.line() + ": " + entry.text())
        .toList();
  }

  /**
   * The text that accepts these findings, with this baseline's comments and patterns. Entries that
   * match nothing are dropped, unless the findings may not be all.
   */
  public String rewrittenFor(List<Finding> findings, boolean whole) {
    Map<Charge, Severity> charges = Charge.in(findings);
    IdentityHashMap<BaselineEntry, Severity> matched = matches(charges);
    var next = new Baseline();
    for (BaselineEntry entry : entries) {
      Severity found = matched.get(entry);
      if (found != null && !entry.isPattern()) {
        // Findings about time come and go between severities, so none is lowered.
        next.add(entry.at(Severity.worse(found, entry.severity())));
      } else if (found != null || !whole) {
        next.add(entry);
      }
    }
    List<BaselineEntry> all = new ArrayList<>(next.entries);
    charges.forEach(
        (charge, severity) -> {
          Severity accepted = next.acceptedUpTo(charge);
          if (accepted == null || severity.isWorseThan(accepted)) {
            all.add(new BaselineEntry(charge, severity, 0, List.of(), ""));
          }
        });
    all.sort(Comparator.comparing(BaselineEntry::text));
    List<String> lines = new ArrayList<>(header.isEmpty() ? HEADER : header);
    lines.add("");
    for (BaselineEntry entry : all) {
      lines.addAll(entry.above());
      lines.add(entry.text() + (entry.after().isEmpty() ? "" : "  " + entry.after()));
    }
    lines.addAll(footer);
    return String.join("\n", lines) + "\n";
  }

  private void add(BaselineEntry entry) {
    entries.add(entry);
    (entry.isPattern() ? patterns : exact.computeIfAbsent(entry.charge(), c -> new ArrayList<>()))
        .add(entry);
  }

  private IdentityHashMap<BaselineEntry, Severity> matches(Map<Charge, Severity> charges) {
    var matched = new IdentityHashMap<BaselineEntry, Severity>();
    charges.forEach(
        (charge, severity) ->
            covering(charge).forEach(entry -> matched.merge(entry, severity, Severity::worse)));
    return matched;
  }

  private Stream<BaselineEntry> covering(Charge charge) {
    return Stream.concat(
        exact.getOrDefault(charge, List.of()).stream(),
        patterns.stream()
            .filter(entry -> entry.charge().kind() == charge.kind())
            .filter(entry -> new Glob(entry.charge().culprit()).matches(charge.culprit())));
  }

  private static String trimmed(String text) {
    return MARGINS.matcher(text).replaceAll("");
  }
}
