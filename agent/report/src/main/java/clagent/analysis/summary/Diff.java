package clagent.analysis.summary;

import clagent.analysis.Groups;
import clagent.analysis.finding.Charge;
import clagent.analysis.finding.Finding;
import clagent.analysis.finding.Novelty;
import clagent.analysis.finding.Severity;
import clagent.format.InitState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What changed between two runs. Lists of classes have the costliest first. */
public record Diff(
    List<String> warnings,
    Overview before,
    Overview after,
    List<Finding> newFindings,
    List<Finding> resolvedFindings,
    List<Change> added,
    List<Change> removed,
    List<Change> nowInitialized,
    List<Change> noLongerInitialized,
    List<Change> slower,
    List<Change> faster) {

  /**
   * Two runs of one program differ too: a change counts from this size, and from half as much
   * again.
   */
  private static final long NOTABLE_NANOS = 30_000_000;

  private static final Profile.Entry ABSENT = new Profile.Entry(0, "", null, null, 0);

  /** One class name in both runs; times are of loading and initializing, less GC pauses. */
  public record Change(
      String className,
      String source,
      @Nullable String requester,
      int countBefore,
      int countAfter,
      long nanosBefore,
      long nanosAfter) {}

  public static Diff of(Profile before, Profile after) {
    return new Diff(
        Stream.concat(
                before.warnings().stream().map("Before: "::concat),
                after.warnings().stream().map("After: "::concat))
            .toList(),
        before.overview(),
        after.overview(),
        compared(after, before, Novelty::of),
        compared(before, after, Novelty::resolved),
        changes(before, after, (old, now) -> now.count() > old.count()),
        changes(before, after, (old, now) -> now.count() < old.count()),
        changes(before, after, Diff::becameInitialized),
        changes(before, after, (a, b) -> becameInitialized(b, a)),
        changes(before, after, Diff::slowed),
        changes(before, after, (a, b) -> slowed(b, a)));
  }

  private static boolean becameInitialized(Profile.Entry old, Profile.Entry now) {
    return old.state() == InitState.NOT_INITIALIZED && now.state() == InitState.INITIALIZED;
  }

  private static boolean slowed(Profile.Entry old, Profile.Entry now) {
    long growth = now.nanos() - old.nanos();
    return old.count() > 0 && now.count() > 0 && growth >= Math.max(NOTABLE_NANOS, old.nanos() / 2);
  }

  private static List<Change> changes(
      Profile before, Profile after, BiPredicate<Profile.Entry, Profile.Entry> wanted) {
    Map<String, Profile.Entry> old = before.classes();
    Map<String, Profile.Entry> now = after.classes();
    return Stream.concat(
            now.keySet().stream(), old.keySet().stream().filter(n -> !now.containsKey(n)))
        .filter(name -> wanted.test(old.getOrDefault(name, ABSENT), now.getOrDefault(name, ABSENT)))
        .map(name -> change(name, old.getOrDefault(name, ABSENT), now.getOrDefault(name, ABSENT)))
        .sorted(
            Groups.<Change>largestFirst(
                    change -> Math.abs(change.nanosAfter() - change.nanosBefore()))
                .thenComparing(Change::className))
        .toList();
  }

  private static Change change(String name, Profile.Entry old, Profile.Entry now) {
    Profile.Entry known = now.count() > 0 ? now : old;
    return new Change(
        name,
        known.source(),
        known.requester(),
        old.count(),
        now.count(),
        old.nanos(),
        now.nanos());
  }

  private static List<Finding> compared(
      Profile one,
      Profile other,
      BiFunction<Finding, Function<Charge, @Nullable Severity>, Optional<Finding>> difference) {
    Map<Charge, Severity> known = Charge.in(other.findings());
    return one.findings().stream().flatMap(f -> difference.apply(f, known::get).stream()).toList();
  }
}
