package clagent.analysis.summary;

import static java.util.stream.Collectors.toSet;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.finding.Finding;
import clagent.format.InitState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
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
        onlyIn(after.findings(), before.findings()),
        onlyIn(before.findings(), after.findings()),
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

  /** A finding is the same one if the other run has its kind for its first class. */
  private static List<Finding> onlyIn(List<Finding> these, List<Finding> others) {
    Set<String> known = others.stream().flatMap(Diff::subjects).collect(toSet());
    return these.stream().filter(f -> subjects(f).limit(1).noneMatch(known::contains)).toList();
  }

  private static Stream<String> subjects(Finding finding) {
    return finding.classes().isEmpty()
        ? Stream.of(finding.kind().name())
        : finding.classes().stream().map(name -> finding.kind() + " " + Names.stem(name));
  }
}
