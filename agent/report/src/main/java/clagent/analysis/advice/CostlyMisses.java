package clagent.analysis.advice;

import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.advice.Remedy.RemedyKind;
import clagent.analysis.blame.Blames;
import clagent.format.Outcome;
import java.util.List;
import java.util.Optional;

/** Names that one loader was asked for in vain more than once. */
final class CostlyMisses {
  private static final int LISTED = 5;

  private CostlyMisses() {}

  static Optional<Remedy> advise(Trace trace) {
    List<List<Load>> repeated =
        Groups.of(
                trace.loads().stream().filter(load -> load.outcome() == Outcome.NOT_FOUND),
                load -> List.of(load.className(), load.loader()))
            .filter(same -> Groups.sum(same, Load::count) > 1)
            .sorted(Groups.largestFirst(CostlyMisses::repeatNanos))
            .toList();
    if (repeated.isEmpty()) {
      return Optional.empty();
    }
    Blames blames = Blames.of(trace);
    return Optional.of(
        new Remedy(
            RemedyKind.REMEMBER_MISSES,
            Groups.sum(repeated, CostlyMisses::repeatNanos),
            "Look up %s once, and keep the answer"
                .formatted(Words.count(repeated.size(), "missing class")),
            repeated.stream()
                .limit(LISTED)
                .map(
                    same ->
                        "%s was not found %s (%s), first for %s"
                            .formatted(
                                same.get(0).className(),
                                Words.count(Groups.sum(same, Load::count), "time"),
                                Words.time(Groups.sum(same, Load::selfNanos)),
                                blames.nearest(same.get(0))))
                .toList(),
            List.of()));
  }

  /** The first lookup has to be made. */
  private static long repeatNanos(List<Load> same) {
    return Groups.sum(same, Load::selfNanos)
        - same.get(0).selfNanos() / Math.max(1, same.get(0).count());
  }
}
