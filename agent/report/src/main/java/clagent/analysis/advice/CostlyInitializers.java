package clagent.analysis.advice;

import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Pauses;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.advice.Remedy.RemedyKind;
import clagent.analysis.blame.Blames;
import java.util.List;
import java.util.Optional;

/** Static initializers that each take long enough to be worth putting off. */
final class CostlyInitializers {
  private static final long COSTLY_NANOS = 50_000_000;
  private static final int LISTED = 5;

  private CostlyInitializers() {}

  static Optional<Remedy> advise(Trace trace) {
    Pauses pauses = new Pauses(trace);
    // On a busy machine every initializer is slow, so each must stand out from the whole too.
    long least = Math.max(COSTLY_NANOS, trace.spans().mapToLong(pauses::ownNanos).sum() / 100);
    List<Init> costly =
        trace.inits().stream()
            .filter(init -> pauses.ownNanos(init) >= least)
            .sorted(Groups.largestFirst(pauses::ownNanos))
            .limit(LISTED)
            .toList();
    if (costly.isEmpty()) {
      return Optional.empty();
    }
    Blames blames = Blames.of(trace);
    return Optional.of(
        new Remedy(
            RemedyKind.DEFER_INITIALIZERS,
            Groups.sum(costly, pauses::ownNanos),
            "Put off %s until needed, or start %s early on another thread"
                .formatted(
                    Words.count(costly.size(), "costly initializer"),
                    costly.size() == 1 ? "it" : "them"),
            costly.stream()
                .map(
                    init ->
                        "%s took %s on thread %s, for %s"
                            .formatted(
                                init.className(),
                                Words.time(pauses.ownNanos(init)),
                                init.thread().name(),
                                blames.nearest(init)))
                .toList(),
            List.of()));
  }
}
