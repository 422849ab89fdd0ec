package clagent.gate;

import clagent.analysis.finding.Charge;
import clagent.analysis.finding.Culprits;
import clagent.analysis.finding.FindingKind;
import clagent.analysis.finding.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * One accepted culprit: {@code KIND SEVERITY culprit}. It carries the comment lines above it and
 * the comment after it, so that they survive a rewrite.
 */
record BaselineEntry(Charge charge, Severity severity, int line, List<String> above, String after) {

  /** Throws IllegalArgumentException, saying what is wrong, for text that is no entry. */
  static BaselineEntry parse(String text, int line, List<String> above, String after) {
    String[] words = text.split("\\h+", 3);
    if (words.length < 3) {
      throw new IllegalArgumentException("expected KIND SEVERITY CULPRIT");
    }
    FindingKind kind = constant(words[0], FindingKind.values());
    Severity severity = constant(words[1], Severity.values());
    return new BaselineEntry(
        new Charge(kind, Culprits.stable(words[2])), severity, line, above, after);
  }

  boolean isPattern() {
    return charge.culprit().contains("*");
  }

  BaselineEntry at(Severity other) {
    return new BaselineEntry(charge, other, line, above, after);
  }

  String text() {
    return charge.kind() + " " + severity + " " + charge.culprit();
  }

  private static <E extends Enum<E>> E constant(String typed, E[] constants) {
    String word = typed.toUpperCase(Locale.ROOT).replace('-', '_');
    return Arrays.stream(constants)
        .filter(constant -> constant.name().equals(word))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("expected one of " + Arrays.toString(constants)));
  }
}
