package clagent.analysis.finding;

import clagent.analysis.AgentInfo;
import clagent.analysis.Definition;
import clagent.analysis.GarbageCollection;
import clagent.analysis.Trace;
import clagent.format.event.AgentState;
import clagent.format.event.Unloading;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Counts the collections that would have freed a loader, had nothing referred to it. */
final class UnloadingCollections {
  private static final Set<String> FULL = Set.of("G1Full", "SerialOld", "ParallelOld", "Z");

  /** These take in the young generation when they are asked for, and otherwise may not. */
  private static final Set<String> FULL_ON_REQUEST = Set.of("ZGC Major", "Shenandoah");

  private static final Set<String> REQUESTS =
      Set.of("System.gc()", "Diagnostic Command", "Heap Dump Initiated GC");

  /** These treat young objects as alive, so they prove nothing until all have been tenured. */
  private static final Set<String> OLD_ONLY = Set.of("G1Old", "ZGC Major");

  private static final Set<String> YOUNG = Set.of("G1New", "ZGC Minor");
  private static final int MAX_TENURING = 16;

  /** The agent looks at its loaders once a second, and at the end of each chunk. */
  private static final long NOTICED_NANOS = 3_000_000_000L;

  private final long[] full;
  private final long[] oldOnly;
  private final long[] young;

  static UnloadingCollections in(Trace trace) {
    AgentInfo agent = trace.agent();
    if (agent == null || agent.format() > 1) {
      Map<Long, Long> begunAfter = new HashMap<>();
      trace
          .occurrences(Unloading.class)
          .forEach(
              seen ->
                  begunAfter.merge(
                      seen.fact().unloadingId(), seen.start() - seen.fact().age(), Math::min));
      return new UnloadingCollections(
          begunAfter.values().stream().mapToLong(Long::longValue).sorted().toArray());
    }
    // The first format has the JVM's own events in place of the agent's controls.
    long noticed = Math.max(agent == null ? 0 : agent.time(), trace.end() - NOTICED_NANOS);
    if (agent != null && agent.detail() == AgentState.Detail.COUNTS) {
      // The budget ran out, and with it the news of which loaders were collected.
      noticed = trace.defined().mapToLong(Definition::start).max().orElse(0) - NOTICED_NANOS;
    }
    long until = noticed;
    return new UnloadingCollections(
        trace.collections().stream().filter(gc -> gc.end() <= until).toList());
  }

  private UnloadingCollections(long[] proven) {
    full = proven;
    oldOnly = new long[0];
    young = new long[0];
  }

  UnloadingCollections(List<GarbageCollection> seen) {
    full = starts(seen, UnloadingCollections::isFull);
    oldOnly = starts(seen, gc -> OLD_ONLY.contains(gc.collector()) && !isFull(gc));
    young = starts(seen, gc -> YOUNG.contains(gc.collector()));
  }

  /** How many began after this time. */
  int since(long time) {
    int tenured = firstAfter(young, time) + MAX_TENURING - 1;
    int old = tenured < young.length ? oldOnly.length - firstAfter(oldOnly, young[tenured]) : 0;
    return full.length - firstAfter(full, time) + old;
  }

  private static boolean isFull(GarbageCollection gc) {
    return FULL.contains(gc.collector())
        || (FULL_ON_REQUEST.contains(gc.collector()) && REQUESTS.contains(gc.cause()));
  }

  private static long[] starts(List<GarbageCollection> all, Predicate<GarbageCollection> wanted) {
    return all.stream().filter(wanted).mapToLong(GarbageCollection::start).toArray();
  }

  private static int firstAfter(long[] starts, long time) {
    int at = Arrays.binarySearch(starts, time);
    return at >= 0 ? at + 1 : -at - 1;
  }
}
