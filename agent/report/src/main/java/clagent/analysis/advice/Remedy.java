package clagent.analysis.advice;

import clagent.analysis.Groups;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One change that would shorten the start.
 *
 * @param atStakeNanos the recorded time that the change acts on; those of two remedies can overlap
 * @param commands for a POSIX shell, in order
 */
public record Remedy(
    RemedyKind kind,
    long atStakeNanos,
    String summary,
    List<String> details,
    List<String> commands) {

  /** Less than this is lost in the spread between two starts. */
  private static final long NOTICEABLE_NANOS = 50_000_000;

  /** A remedy must also be worth one part in this many of all loading and initializing. */
  private static final int NOTICEABLE_PART = 50;

  /** The kinds of remedy. */
  public enum RemedyKind {
    CLASS_ARCHIVE,
    EXTRACT_JAR,
    UNSIGN_JARS,
    DEFER_INITIALIZERS,
    REMEMBER_MISSES
  }

  /** Most time at stake first. */
  public static List<Remedy> in(Trace trace) {
    List<Function<Trace, Optional<Remedy>>> rules =
        List.of(
            ClassArchive::advise,
            FatJar::advise,
            SignedJars::advise,
            CostlyInitializers::advise,
            CostlyMisses::advise);
    long all = trace.spans().mapToLong(Span::selfNanos).sum();
    long least = Math.max(NOTICEABLE_NANOS, all / NOTICEABLE_PART);
    return rules.stream()
        .flatMap(rule -> rule.apply(trace).stream())
        .filter(remedy -> remedy.atStakeNanos() >= least)
        .sorted(Groups.largestFirst(Remedy::atStakeNanos))
        .toList();
  }
}
