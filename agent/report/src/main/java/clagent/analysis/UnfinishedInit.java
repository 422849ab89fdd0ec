package clagent.analysis;

import clagent.format.event.InitStall;
import clagent.format.event.Occurrence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An initializer that was running when the agent last looked, and had been for at least this long.
 * One that only encloses the initializer that was seen has no requester.
 */
public record UnfinishedInit(String thread, @Nullable String requester, long ageNanos) {

  /** The agent's last sight of each initializer that did not end. */
  public static Map<TracedClass, Occurrence<InitStall>> lastSights(Trace trace) {
    Map<TracedClass, Occurrence<InitStall>> sights = new LinkedHashMap<>();
    for (Occurrence<InitStall> look : trace.occurrences(InitStall.class)) {
      InitStall sight = look.fact();
      TracedClass seen = trace.find(sight.className(), trace.loader(sight.loader().id()));
      if (seen != null && seen.init == null) {
        sights.put(seen, look);
      }
    }
    sights.values().removeIf(look -> look.fact().state() == InitStall.Progress.ENDED);
    return sights;
  }

  static void markIn(Trace trace) {
    lastSights(trace)
        .forEach(
            (seen, look) -> {
              InitStall sight = look.fact();
              String thread = sight.owner();
              long age = sight.age();
              seen.unfinished = new UnfinishedInit(thread, sight.requester(), age);
              for (String name : sight.chain().split(" > ", -1)) {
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
