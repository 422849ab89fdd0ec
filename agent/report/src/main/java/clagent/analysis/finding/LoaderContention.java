package clagent.analysis.finding;

import clagent.analysis.Delegation;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.MonitorWait;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that queued on a loader. The JVM takes a serial loader's lock before any hook runs, so
 * the waits are its own monitor events, matched to the loads around them.
 */
final class LoaderContention {
  private static final long NOTABLE_NANOS = 100_000_000;
  private static final long COSTLY_NANOS = 500_000_000;

  /** How soon after it gets the lock a thread's load is seen to begin, on a busy machine. */
  private static final long ADJACENT_NANOS = 20_000_000;

  private record Queued(MonitorWait waited, TracedLoader loader, Load load, boolean wholeLoader) {}

  private record Wait(
      String thread,
      long waitNanos,
      @Nullable String owner,
      String className,
      @Nullable String requester) {}

  private final Trace trace;
  private final Timelines timelines;

  private LoaderContention(Trace trace) {
    this.trace = trace;
    timelines = new Timelines(trace);
  }

  static List<Finding> find(Trace trace) {
    if (Groups.sum(trace.monitorWaits(), MonitorWait::nanos) < NOTABLE_NANOS) {
      return List.of();
    }
    var rule = new LoaderContention(trace);
    var queued =
        trace.monitorWaits().stream()
            .sorted(Groups.largestFirst(MonitorWait::nanos))
            .flatMap(wait -> rule.onLoader(wait).or(() -> rule.onName(wait)).stream());
    return Groups.of(queued, each -> List.of(each.loader().family(), each.wholeLoader()))
        .filter(alike -> nanos(alike) >= NOTABLE_NANOS)
        .sorted(Groups.largestFirst(LoaderContention::nanos))
        .map(LoaderContention::finding)
        .toList();
  }

  /** The monitor is a loader that the waiter's load, or else the owner's, passed through. */
  private Optional<Queued> onLoader(MonitorWait wait) {
    Span next = timelines.next(wait.thread(), wait.start());
    Stream<@Nullable Span> own =
        Stream.of(
            next != null && next.start() - wait.end() < ADJACENT_NANOS ? next : null,
            timelines.at(wait.thread(), wait.start()));
    return Stream.concat(own.filter(Objects::nonNull), ownersSpans(wait))
        .filter(Load.class::isInstance)
        .map(Load.class::cast)
        .flatMap(
            load ->
                load.delegation().hops().stream()
                    .map(Delegation.Hop::loader)
                    .filter(loader -> wait.monitorClass().equals(loader.className()))
                    .map(loader -> new Queued(wait, loader, load, true)))
        .findFirst();
  }

  /** A parallel-capable loader locks a plain object per name. */
  private Optional<Queued> onName(MonitorWait wait) {
    if (wait.monitorClass().equals(Object.class.getName())
        && timelines.at(wait.thread(), wait.start()) instanceof Load load
        && ownersSpans(wait)
            .anyMatch(span -> span instanceof Load && span.className().equals(load.className()))) {
      TracedLoader loader = Objects.requireNonNullElse(load.definer(), load.loader());
      return Optional.of(new Queued(wait, loader, load, false));
    }
    return Optional.empty();
  }

  private Stream<Span> ownersSpans(MonitorWait wait) {
    if (wait.owner() == null) {
      return Stream.empty();
    }
    return Stream.of(wait.start(), wait.start() + wait.nanos() / 2, wait.end())
        .map(time -> timelines.lastBegun(Objects.requireNonNull(wait.owner()), time))
        .flatMap(span -> span == null ? Stream.empty() : trace.chain(span).stream())
        .filter(span -> span.end() >= wait.start());
  }

  private static long nanos(List<Queued> alike) {
    return Groups.sum(alike, queued -> queued.waited().nanos());
  }

  private static Finding finding(List<Queued> alike) {
    TracedLoader loader = alike.get(0).loader();
    boolean whole = alike.get(0).wholeLoader();
    long nanos = nanos(alike);
    List<Wait> waits = alike.stream().map(LoaderContention::row).toList();
    List<String> threads = Groups.distinct(waits, Wait::thread);
    String why =
        !loader.parallelCapable()
            ? "is not parallel capable"
            : whole
                ? "is parallel capable but locks itself"
                : "is parallel capable, for the same classes";
    var finding =
        Finding.of(
            FindingKind.LOADER_CONTENTION,
            whole || nanos >= COSTLY_NANOS ? Severity.WARNING : Severity.INFO,
            "%s waited %s in all on loader %s, which %s"
                .formatted(Words.count(threads.size(), "thread"), Words.time(nanos), loader, why));
    for (Wait wait : Finding.listed(waits)) {
      finding.detail(
          "%s waited %s%s, as %s asked for %s"
              .formatted(
                  wait.thread(),
                  Words.time(wait.waitNanos()),
                  wait.owner() == null ? "" : " behind " + wait.owner(),
                  Words.caller(wait.requester()),
                  wait.className()));
      finding.edge("thread " + wait.thread(), loader.name(), "waited for");
    }
    return finding
        .classes(Groups.distinct(waits, Wait::className))
        .loaders(Groups.distinct(alike, queued -> queued.loader().name()))
        .culprits(List.of(String.valueOf(loader.className())))
        .threads(threads)
        .threads(waits.stream().map(Wait::owner).filter(Objects::nonNull).toList())
        .evidence("loaderClass", loader.className())
        .evidence("parallelCapable", loader.parallelCapable())
        .evidence("count", waits.size())
        .evidence("waitNanos", nanos)
        .evidence("waits", waits)
        .advice(advice(loader, whole));
  }

  private static String advice(TracedLoader loader, boolean whole) {
    if (!loader.parallelCapable()) {
      return "Call registerAsParallelCapable() in the static initializer of "
          + loader.className()
          + " and of each of its superclasses, and lock on getClassLoadingLock(name).";
    }
    return whole
        ? "Lock on getClassLoadingLock(name) in " + loader.className() + ", not on the loader."
        : "Load these classes once before the threads start.";
  }

  private static Wait row(Queued queued) {
    MonitorWait wait = queued.waited();
    return new Wait(
        wait.thread().name(),
        wait.nanos(),
        wait.owner() == null ? null : wait.owner().name(),
        queued.load().className(),
        queued.load().requester());
  }
}
