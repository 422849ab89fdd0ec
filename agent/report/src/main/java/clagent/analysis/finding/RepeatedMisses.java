package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names that are looked up in vain again and again: no loader remembers a miss. */
final class RepeatedMisses {
  private static final long MANY = 100;
  private static final long COSTLY_COUNT = 1000;
  private static final long COSTLY_NANOS = 250_000_000;

  private record Miss(
      String className,
      long count,
      long totalNanos,
      List<String> callers,
      List<String> loaders,
      List<String> threads) {}

  private RepeatedMisses() {}

  static List<Finding> find(Trace trace) {
    List<Load> misses =
        trace.loads().stream().filter(load -> load.outcome() == Outcome.NOT_FOUND).toList();
    Map<List<String>, Long> counts = new HashMap<>();
    misses.forEach(miss -> counts.merge(question(miss), miss.count(), Long::sum));
    var repeated =
        Groups.of(
                misses.stream().filter(miss -> counts.getOrDefault(question(miss), 0L) >= MANY),
                Load::className)
            .map(RepeatedMisses::miss)
            .sorted(Groups.largestFirst(Miss::count));
    return Groups.of(repeated, miss -> miss.callers().get(0))
        .map(alike -> finding(alike, trace))
        .toList();
  }

  /** A loader that is made anew for each request repeats the misses of those before it. */
  private static List<String> question(Load miss) {
    return List.of(miss.className(), miss.loader().family());
  }

  private static Miss miss(List<Load> loads) {
    List<String> callers =
        Groups.of(loads.stream(), load -> Words.caller(load.requester()))
            .sorted(Groups.largestFirst(same -> Groups.sum(same, Load::count)))
            .map(same -> Words.caller(same.get(0).requester()))
            .toList();
    return new Miss(
        loads.get(0).className(),
        Groups.sum(loads, Load::count),
        Groups.sum(loads, Load::selfNanos),
        Finding.listed(callers),
        Finding.listed(Groups.distinct(loads, load -> load.loader().name())),
        Finding.listed(Groups.distinct(loads, load -> load.thread().name())));
  }

  private static Finding finding(List<Miss> alike, Trace trace) {
    Miss worst = alike.get(0);
    long count = Groups.sum(alike, Miss::count);
    long nanos = Groups.sum(alike, Miss::totalNanos);
    boolean costly = worst.count() >= COSTLY_COUNT || nanos >= COSTLY_NANOS;
    List<String> callers =
        alike.stream().flatMap(miss -> miss.callers().stream()).distinct().toList();
    String summary =
        "%s not found %s times, in %s, asked for by %s"
            .formatted(
                alike.size() == 1 ? worst.className() + " was" : alike.size() + " names were",
                Words.number(count),
                Words.time(nanos),
                Words.some(callers));
    var finding =
        Finding.of(FindingKind.REPEATED_MISS, costly ? Severity.WARNING : Severity.INFO, summary);
    for (Miss miss : alike) {
      finding
          .detail(
              "%s: %s times through %s, on %s"
                  .formatted(
                      miss.className(),
                      Words.number(miss.count()),
                      Words.some(Groups.distinct(miss.loaders(), trace::label)),
                      Words.some(miss.threads())))
          .loaders(miss.loaders())
          .threads(miss.threads());
    }
    return finding
        .classes(Groups.distinct(alike, Miss::className))
        .evidence("count", count)
        .evidence("totalNanos", nanos)
        .evidence("misses", alike)
        .advice(
            "Look the name up once and keep the answer: each miss searches every loader on the"
                + " way, under its lock, and builds an exception.");
  }
}
