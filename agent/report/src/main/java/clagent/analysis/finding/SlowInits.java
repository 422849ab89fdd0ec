package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Pauses;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.Cause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Initializers that are slow themselves; those that merely enclose one are not blamed. */
final class SlowInits {
  private static final long SLOW_NANOS = 100_000_000;
  private static final long VERY_SLOW_NANOS = 500_000_000;

  private record Slow(
      String className,
      String loader,
      String thread,
      long selfNanos,
      long totalNanos,
      Cause trigger,
      @Nullable String requester,
      List<String> chain) {}

  private SlowInits() {}

  static List<Finding> find(Trace trace) {
    List<Init> slow =
        trace.inits().stream().filter(init -> init.selfNanos() >= SLOW_NANOS).toList();
    if (slow.isEmpty()) {
      return List.of();
    }
    Pauses pauses = new Pauses(trace);
    var ownFault =
        slow.stream()
            .filter(init -> pauses.ownNanos(init) >= SLOW_NANOS)
            .sorted(Groups.largestFirst(Init::selfNanos));
    return Groups.of(ownFault, SlowInits::severity).map(inits -> finding(inits, trace)).toList();
  }

  private static Severity severity(Init init) {
    return init.selfNanos() >= VERY_SLOW_NANOS ? Severity.WARNING : Severity.INFO;
  }

  private static Finding finding(List<Init> inits, Trace trace) {
    Init worst = inits.get(0);
    long self = Groups.sum(inits, Init::selfNanos);
    String took = worst.className() + ".<clinit> took " + Words.time(worst.selfNanos());
    String summary =
        inits.size() == 1
            ? took + " of its own time"
            : inits.size()
                + " initializers took "
                + Words.time(self)
                + " of their own time; "
                + took;
    var finding = Finding.of(FindingKind.SLOW_INIT, severity(worst), summary);
    List<Slow> rows =
        inits.stream().limit(Finding.MAX_LISTED).map(init -> row(init, trace)).toList();
    for (Slow row : rows) {
      finding.detail(
          Words.time(row.selfNanos())
              + " on thread "
              + row.thread()
              + ": "
              + new Chain(row.chain()));
    }
    return finding
        .classes(Groups.distinct(inits, Init::className))
        .loaders(Groups.distinct(inits, init -> init.loader().name()))
        .threads(Groups.distinct(inits, init -> init.thread().name()))
        .evidence("count", inits.size())
        .evidence("selfNanos", self)
        .evidence("initializers", rows)
        .advice(
            "Move the work into a holder class or a method that runs when it is needed: every"
                + " thread that touches the class waits for its initializer.");
  }

  private static Slow row(Init init, Trace trace) {
    return new Slow(
        init.className(),
        init.loader().name(),
        init.thread().name(),
        init.selfNanos(),
        init.totalNanos(),
        init.cause(),
        init.requester(),
        Chain.to(init, trace).steps());
  }
}
