package clagent.report;

import clagent.analysis.Words;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.FindingKind;
import clagent.analysis.finding.Severity;
import clagent.gate.RunOutline;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that turns findings into an exit status. */
final class Gate {
  /** One word of the option: a kind, or a severity and all that are worse. */
  record Condition(Predicate<Finding> test) {}

  @Option(
      names = "--fail-on",
      paramLabel = "KIND",
      split = ",",
      converter = Parser.class,
      description =
          "Exit with 1 on a finding of these kinds, such as INIT_FAILURE,LOADER_LEAK; or of at"
              + " least a severity: ERROR, WARNING or INFO. With no match, input that is cut short exits with 2.")
  private List<Condition> conditions = List.of();

  boolean isSet() {
    return !conditions.isEmpty();
  }

  boolean matches(Finding finding) {
    return conditions.stream().anyMatch(condition -> condition.test().test(finding));
  }

  /** That no finding matched proves nothing where part of the input is missing. */
  int exitStatus(List<Finding> findings, List<RunOutline> runs, Cli cli) {
    List<String> matched =
        findings.stream().filter(this::matches).map(f -> f.kind().name()).distinct().toList();
    if (!matched.isEmpty()) {
      cli.say("--fail-on matched " + String.join(", ", matched));
      return Cli.GATE_FAILED;
    }
    List<String> incomplete =
        runs.stream()
            .filter(run -> run.shortfall() != null)
            .map(run -> run.name() + " (" + run.shortfall() + ")")
            .toList();
    if (isSet() && !incomplete.isEmpty()) {
      cli.say("--fail-on cannot pass incomplete input: " + Words.some(incomplete));
      return Cli.BAD_INPUT;
    }
    return Cli.OK;
  }

  static final class Parser implements ITypeConverter<Condition> {
    @Override
    public Condition convert(String typed) {
      String word = typed.strip().toUpperCase(Locale.ROOT).replace('-', '_');
      for (FindingKind kind : FindingKind.values()) {
        if (kind.name().equals(word)) {
          return new Condition(finding -> finding.kind() == kind);
        }
      }
      for (Severity severity : Severity.values()) {
        if (severity.name().equals(word)) {
          return new Condition(finding -> !severity.isWorseThan(finding.severity()));
        }
      }
      throw new TypeConversionException(
          "'%s' is none of %s or %s"
              .formatted(
                  typed,
                  Arrays.toString(FindingKind.values()),
                  Arrays.toString(Severity.values())));
    }
  }
}
