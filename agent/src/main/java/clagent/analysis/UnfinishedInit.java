package clagent.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * An initializer that was running when the agent last looked, and had been for at least this long.
 * One that only encloses the initializer that was seen has no requester.
 */
public record UnfinishedInit(String thread, @Nullable String requester, long ageNanos) {

  /** The agent's last sight of each initializer that did not end. */
  public static Map<TracedClass, RecordedEvent> lastSights(Trace trace) {
    Map<TracedClass, RecordedEvent> sights = new LinkedHashMap<>();
    for (RecordedEvent sight : trace.events("clagent.InitStall")) {
      TracedClass seen =
          trace.find(sight.getString("className"), trace.loader(sight.getLong("loaderId")));
      if (seen != null && seen.init == null) {
        sights.put(seen, sight);
      }
    }
    sights.values().removeIf(sight -> sight.getString("state").equals("ENDED"));
    return sights;
  }

  static void markIn(Trace trace) {
    lastSights(trace)
        .forEach(
            (seen, sight) -> {
              String thread = sight.getString("owner");
              long age = sight.getDuration("age").toNanos();
              seen.unfinished = new UnfinishedInit(thread, sight.getString("requester"), age);
              for (String name : String.valueOf(sight.getString("chain")).split(" > ", -1)) {
                markEnclosing(name, new UnfinishedInit(thread, null, age), trace);
              }
            });
  }

  /** A chain names no loaders, so a name that fits several classes marks none. */
  private static void markEnclosing(String name, UnfinishedInit enclosing, Trace trace) {
    List<TracedClass> fitting =
        trace.loaders().stream()
            .flatMap(loader -> Stream.ofNullable(trace.find(name, loader)))
            .filter(traced -> traced.init == null)
            .toList();
    if (fitting.size() == 1 && fitting.get(0).unfinished == null) {
      fitting.get(0).unfinished = enclosing;
    }
  }
}
