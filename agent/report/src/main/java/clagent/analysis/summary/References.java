package clagent.analysis.summary;

import clagent.analysis.Trace;
import clagent.format.Cause;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Initializations by trigger, in scenario order, and passive references by kind. */
public record References(List<Count> active, List<Count> passive) {
  /** The scenario is 0 for a passive kind, and for NATIVE and UNKNOWN. */
  public record Count(Cause cause, int scenario, long count) {}

  public static References of(Trace trace) {
    Map<Cause, Long> seen = new EnumMap<>(Cause.class);
    trace.inits().forEach(init -> seen.merge(init.cause(), 1L, Long::sum));
    trace.passives().forEach(passive -> seen.merge(passive.kind(), 1L, Long::sum));
    List<Count> active = new ArrayList<>();
    List<Count> passive = new ArrayList<>();
    for (Cause cause : Cause.values()) {
      long count = Math.max(seen.getOrDefault(cause, 0L), trace.total("REFERENCES." + cause));
      if (cause.isTrigger() || cause.isPassive()) {
        (cause.isTrigger() ? active : passive).add(new Count(cause, cause.scenario(), count));
      }
    }
    return new References(active, passive);
  }
}
