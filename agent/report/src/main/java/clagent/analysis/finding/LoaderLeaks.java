package clagent.analysis.finding;

import clagent.analysis.Origins;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.finding.Leak.Survivor;
import clagent.analysis.finding.Retirements.Retirement;
import clagent.format.Tally;
import clagent.format.event.Occurrence;
import clagent.format.event.SurvivingLoader;
import clagent.format.event.Unloading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Closed or superseded loaders that a full collection did not free, by their application. */
final class LoaderLeaks {
  static final String GET_HOLDER =
      "To see what holds it, run jcmd PID GC.heap_dump /tmp/heap.hprof while the program runs, then"
          + " java -jar cl-agent.jar report RECORDING /tmp/heap.hprof";

  private LoaderLeaks() {}

  static List<Finding> find(Trace trace) {
    return LeakFinding.withoutHolders(survivors(trace), GET_HOLDER);
  }

  static List<Leak> survivors(Trace trace) {
    UnloadingCollections collections = UnloadingCollections.in(trace);
    if (collections.since(0) == 0) {
      return List.of();
    }
    // Where events were dropped, the news that a loader was collected may be among them. The first
    // format has no unloadings, but stopped judging in time.
    List<Occurrence<Unloading>> unloadings = trace.occurrences(Unloading.class);
    if (trace.total(Tally.DROPPED_EVENTS.name()) > 0 && !unloadings.isEmpty()) {
      return listedSince(unloadings.get(unloadings.size() - 1).start(), trace);
    }
    List<Retirement> survivors =
        Retirements.in(trace).stream()
            .filter(retired -> retired.loader().collected() == TracedLoader.NEVER)
            .filter(retired -> collections.since(retired.time()) > 0)
            .toList();
    return Leak.of(trace, survivors, retired -> collections.since(retired.time()));
  }

  /** The closed loaders that the agent listed after an unloading collection, with its counts. */
  private static List<Leak> listedSince(long time, Trace trace) {
    List<Retirement> retired = new ArrayList<>();
    Map<Long, Survivor> rows = new HashMap<>();
    for (Occurrence<SurvivingLoader> seen : trace.occurrences(SurvivingLoader.class)) {
      SurvivingLoader said = seen.fact();
      TracedLoader loader = trace.loader(said.loader().id());
      if (seen.start() >= time && loader != null) {
        retired.add(new Retirement(loader, time, null));
        String origin =
            loader.origin() != null
                ? loader.origin()
                : Origins.of(Stream.ofNullable(said.source()).toList());
        rows.put(
            loader.id(),
            new Survivor(
                loader.name(),
                loader.id(),
                origin,
                null,
                said.collections(),
                said.classCount(),
                said.bytes()));
      }
    }
    return Leak.of(trace, retired, each -> 0).stream()
        .map(leak -> leak.counted(rows.getOrDefault(leak.survivor().loaderId(), leak.survivor())))
        .toList();
  }
}
