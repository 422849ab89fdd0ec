package clagent.analysis.summary;

import clagent.analysis.Trace;
import clagent.analysis.advice.Remedy;
import clagent.analysis.blame.OwnCosts;
import clagent.analysis.finding.Finding;
import java.util.List;

/** All that the report on one run says. The warnings tell what could not be read. */
public record Summary(
    List<String> warnings,
    Overview overview,
    List<Finding> findings,
    List<Remedy> advice,
    Costs costs,
    OwnCosts ownCosts,
    References references,
    List<Uninitialized> uninitialized,
    LoaderTree loaderTree,
    List<UnusedJar> unusedJars,
    Gaps gaps) {
  private static final String NO_RECORDING =
      "no recording was given, so there are only findings; the input is ";

  /** Keeps {@code rows} rows in each table of costs. */
  public static Summary of(Trace trace, List<Finding> findings, int rows) {
    return new Summary(
        trace.warnings(),
        Overview.of(trace),
        findings,
        Remedy.in(trace),
        Costs.of(trace, rows),
        OwnCosts.of(trace, rows),
        References.of(trace),
        Uninitialized.in(trace),
        LoaderTree.of(trace),
        UnusedJar.in(trace),
        Gaps.of(trace, findings));
  }

  /** Where the findings come from another input, which the note describes. */
  public static Summary withoutRecording(
      List<Finding> findings, List<String> warnings, String input) {
    Summary empty = of(Trace.empty(), findings, 1);
    String note = NO_RECORDING + input;
    return new Summary(
        warnings,
        empty.overview,
        findings,
        empty.advice,
        empty.costs,
        empty.ownCosts,
        empty.references,
        empty.uninitialized,
        empty.loaderTree,
        empty.unusedJars,
        new Gaps(List.of(), 0, 0, 0, 0, 0, List.of(note)));
  }

  public boolean isOfRecording() {
    return gaps.notes().stream().noneMatch(note -> note.startsWith(NO_RECORDING));
  }

  /** The same, with only these of its findings, and these warnings. */
  public Summary showing(List<Finding> some, List<String> said) {
    return new Summary(
        said,
        overview,
        some,
        advice,
        costs,
        ownCosts,
        references,
        uninitialized,
        loaderTree,
        unusedJars,
        gaps);
  }
}
