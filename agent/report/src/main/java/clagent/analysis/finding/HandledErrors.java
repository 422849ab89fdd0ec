package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.format.ErrorKind;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** All the errors that did no harm, as one finding. */
final class HandledErrors {
  /** Why an error does not matter. */
  enum Excuse {
    PROBE("probe"),
    RACE("lost race"),
    ANSWERED("answered miss");

    private final String noun;

    Excuse(String noun) {
      this.noun = noun;
    }
  }

  /** One of them; {@code what} is the same for two views of one error. */
  record Handled(Excuse excuse, String className, String what, String outcome) {}

  private HandledErrors() {}

  static List<Finding> find(Trace trace) {
    var errors = new TracedErrors(trace);
    Set<Long> reported = InitFailures.reportedUses(trace);
    Stream<Handled> others =
        Stream.of(ErrorKind.values())
            .filter(
                kind ->
                    kind != ErrorKind.FAILED_INITIALIZER && kind != ErrorKind.REFUSED_DEFINITION)
            .flatMap(errors::of)
            .filter(
                error -> error.harm() == Harm.NONE && !reported.contains(error.made().errorId()))
            .map(HandledErrors::probe);
    List<Handled> all =
        Groups.of(
                Stream.of(
                        InitFailures.handled(trace),
                        LinkageFailures.handled(trace),
                        others,
                        InvisibleClasses.handled(trace))
                    .flatMap(some -> some),
                Handled::what)
            .map(same -> same.get(0))
            .toList();
    return all.isEmpty() ? List.of() : List.of(finding(all));
  }

  private static Handled probe(TracedError error) {
    String className = error.made().className();
    return new Handled(
        Excuse.PROBE,
        className != null
            ? className
            : Objects.requireNonNullElse(
                Names.classOfRequester(error.made().requester()), "JDK code"),
        error.failure().thrown(),
        error.outcome());
  }

  private static Finding finding(List<Handled> all) {
    List<String> counts =
        Groups.of(all.stream(), Handled::excuse)
            .map(same -> Words.count(same.size(), same.get(0).excuse().noun))
            .toList();
    var finding =
        Finding.of(
            FindingKind.HANDLED_ERROR,
            Severity.INFO,
            Words.count(all.size(), "error") + " did no harm: " + String.join(", ", counts));
    Finding.listed(all)
        .forEach(
            one ->
                finding.detail(
                    one.className()
                        + ": "
                        + one.what().lines().findFirst().orElse("")
                        + "; "
                        + one.outcome()));
    return finding
        .classes(Groups.distinct(all, Handled::className))
        .culprits(List.of("harmless")) // Which races are lost differs from run to run.
        .evidence("count", all.size())
        .evidence("errors", all)
        .advice(
            "Nothing to fix, unless you miss a feature that one of these classes would have given.");
  }
}
