package clagent.analysis.finding;

import clagent.analysis.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs every rule over a trace. */
public final class Findings {
  public static final Comparator<Finding> WORST_FIRST =
      Comparator.comparing(Finding::severity).thenComparing(Finding::kind);

  /** Each rule returns its weightiest finding first. */
  private static final List<Function<Trace, List<Finding>>> RULES =
      List.of(
          Hangs::find,
          MissingClasses::find,
          IncompatibleClasses::find,
          FailedCasts::find,
          ClosedLoaderUses::find,
          NativeLibraryConflicts::find,
          HandledErrors::find,
          InitFailures::find,
          InitCycles::find,
          LinkageFailures::find,
          ServiceConflicts::find,
          DuplicateClasses::find,
          ShadowedClasses::find,
          InvisibleClasses::find,
          LoaderContention::find,
          SlowInits::find,
          ClassChurn::find,
          RepeatedMisses::find);

  private Findings() {}

  /** Worst first. */
  public static List<Finding> in(Trace trace) {
    return in(trace, LoaderLeaks.find(trace));
  }

  /** The same, with the leaks that a heap dump shows in place of those that the trace does. */
  public static List<Finding> in(Trace trace, List<Finding> leaks) {
    UnaryOperator<Culprits> stable = Culprits.withoutCountersOf(trace);
    List<Finding> found =
        Stream.concat(RULES.stream().flatMap(rule -> rule.apply(trace).stream()), leaks.stream())
            .toList();
    return FindingSites.addTo(found, trace).stream()
        .map(finding -> finding.blaming(stable.apply(finding.culprits()), ""))
        .sorted(WORST_FIRST)
        .toList();
  }
}
