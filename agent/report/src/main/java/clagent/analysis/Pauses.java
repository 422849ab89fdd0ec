package clagent.analysis;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The collector's pauses, which fall on whatever load or initializer happens to be running. The
 * first format has them as the JVM's events; later ones give each span its {@link Delays}.
 */
public final class Pauses {
  private static final Set<String> STOP_THE_WORLD =
      Set.of("G1New", "G1Full", "DefNew", "SerialOld", "ParallelScavenge", "ParallelOld");

  /** From the end of each pause, the time paused so far. */
  private final TreeMap<Long, Long> pausedBy = new TreeMap<>(Map.of(Long.MIN_VALUE, 0L));

  private final IdentityHashMap<Span, Long> inSelfTime = new IdentityHashMap<>();

  public Pauses(Trace trace) {
    long paused = 0;
    long shortest = Long.MAX_VALUE;
    AgentInfo agent = trace.agent();
    for (GarbageCollection gc :
        agent != null && agent.format() > 1 ? List.<GarbageCollection>of() : trace.collections()) {
      if (STOP_THE_WORLD.contains(gc.collector())) {
        paused += gc.end() - gc.start();
        pausedBy.put(gc.end(), paused);
        shortest = Math.min(shortest, gc.end() - gc.start());
      }
    }
    long least = shortest;
    trace.spans().filter(span -> span.totalNanos() >= least).forEach(span -> charge(span, trace));
  }

  /** Its self time, less the pauses in that. */
  public long ownNanos(Span span) {
    return Math.max(0, span.selfNanos() - inSelfTime.getOrDefault(span, 0L));
  }

  private void charge(Span span, Trace trace) {
    long paused =
        pausedBy.floorEntry(span.end()).getValue() - pausedBy.floorEntry(span.start()).getValue();
    if (paused > 0) {
      inSelfTime.merge(span, paused, Long::sum);
      Span outer = trace.enclosing(span);
      if (outer != null) {
        inSelfTime.merge(outer, -paused, Long::sum);
      }
    }
  }
}
