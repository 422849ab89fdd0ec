package benchmarks.soak;

import benchmarks.programs.Flood;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a flood left behind, and the bounds on it. Sizes are in bytes. */
record Outcome(
    Flood flood,
    long batches,
    long maxSize,
    List<Long> heap,
    long largest,
    long file,
    Recorded recorded) {
  /** The writer's table of constants fills, and is then emptied. */
  private static final long HEAP_SLACK = 8 << 20;

  /** Each thread may be between the count and the commit of an event as stacks are turned off. */
  private static final int IN_FLIGHT = 64;

  long heapGrowth() {
    return Collections.max(heap) - heap.get(0);
  }

  /** Each bound that was broken, in words. */
  List<String> broken() {
    long classes = batches * flood.classes;
    long misses = batches * flood.misses;
    long loaders = batches * flood.loaders + (misses > 0 ? 1 : 0);
    long dropped = recorded.total("DROPPED_EVENTS");
    List<String> broken = new ArrayList<>();
    atMost(broken, "heap growth", heapGrowth(), HEAP_SLACK);
    atMost(broken, "the file at its largest", largest, maxSize);
    atMost(broken, "the file", file, maxSize);
    exactly(broken, "total of initializers", recorded.total("REFERENCES.REFLECTION"), classes);
    exactly(broken, "total of misses", recorded.total("REQUESTS.NOT_FOUND."), misses);
    exactly(broken, "total of loaders", recorded.total("LOADERS.CUSTOM"), loaders);
    exactly(broken, "agent faults", recorded.total("AGENT_ERRORS"), 0);
    exactly(broken, "start-up events", recorded.startUp ? 1 : 0, 1);
    exactly(broken, "late failures", recorded.lateFailure ? 1 : 0, 1);
    long uncounted = recorded.withoutStack - recorded.total("DROPPED_STACKS");
    atMost(broken, "stacks dropped but not counted", uncounted, IN_FLIGHT);
    if (dropped == 0) {
      exactly(broken, "definition events", recorded.definitions, classes);
      exactly(broken, "initializer events", recorded.inits, classes);
      long enclosed = flood == Flood.NESTED ? classes - batches : 0;
      exactly(broken, "enclosed initializers", recorded.enclosedInits, enclosed);
    } else {
      long absent = 2 * classes - recorded.definitions - recorded.inits;
      absent += flood == Flood.DISTINCT_MISSES ? misses - recorded.misses : 0;
      atMost(broken, "absent events", absent, dropped);
      atMost(broken, "room left though events were dropped", maxSize - file, maxSize / 3 * 2);
    }
    if (dropped == 0 || flood != Flood.DISTINCT_MISSES) {
      exactly(broken, "misses in events", recorded.misses, misses);
    }
    return broken;
  }

  private static void atMost(List<String> broken, String what, long actual, long bound) {
    if (actual > bound) {
      broken.add(what + ": " + actual + ", over " + bound);
    }
  }

  private static void exactly(List<String> broken, String what, long actual, long expected) {
    if (actual != expected) {
      broken.add(what + ": " + actual + ", not " + expected);
    }
  }
}
