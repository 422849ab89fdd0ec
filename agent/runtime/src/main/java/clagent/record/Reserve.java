package clagent.record;

import clagent.format.event.AgentState;
import clagent.format.event.Fact;
import clagent.format.event.Occurrence;
import clagent.format.event.Total;
import clagent.format.jfr.ChunkWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What the end of a full recording holds: the latest totals, and the latest faults of each kind. A
 * flood of one kind, or of one type of event, pushes out only its own.
 */
final class Reserve {
  private static final int MAX_KINDS = 256;

  private static final class FaultsOfAKind {
    final Deque<Occurrence<?>> events = new ArrayDeque<>();
    final int type;
    long weight;

    FaultsOfAKind(int type) {
      this.type = type;
    }
  }

  private final long capacity;
  private final Map<String, Occurrence<?>> latest = new LinkedHashMap<>();

  /** The kind that came last is last. */
  private final Map<Integer, FaultsOfAKind> kinds = new LinkedHashMap<>(16, 0.75f, true);

  private long weight;
  private long pushedOut;

  Reserve(long capacity) {
    this.capacity = capacity;
  }

  static boolean takes(Fact fact) {
    return fact instanceof Total || fact instanceof AgentState || fact.fault() != null;
  }

  /** Keeps a total or the agent's state, in place of the one before; false for any other event. */
  boolean keepIfState(Occurrence<?> event) {
    String name =
        event.fact() instanceof Total total
            ? total.name()
            : event.fact() instanceof AgentState ? "" : null;
    if (name != null) {
      latest.put(name, event);
    }
    return name != null;
  }

  void keepFault(Occurrence<?> event, String fault) {
    int type = ChunkWriter.typeId(event.fact().getClass());
    int key = kindOf(fault) + type;
    FaultsOfAKind kind = kinds.get(key);
    if (kind == null) {
      kind = new FaultsOfAKind(type);
      kinds.put(key, kind);
    }
    int added = Weight.of(event);
    kind.events.add(event);
    kind.weight += added;
    weight += added;
    shrinkTo(capacity);
  }

  /** Lets half of the faults go; false where there were none. */
  boolean halve() {
    boolean any = weight > 0;
    shrinkTo(weight / 2);
    return any;
  }

  /** Returns how many faults were pushed out since the last call. */
  long takePushedOut() {
    long count = pushedOut;
    pushedOut = 0;
    return count;
  }

  void writeTo(ChunkWriter chunk) {
    for (Occurrence<?> event : latest.values()) {
      chunk.add(event);
    }
    for (FaultsOfAKind kind : kinds.values()) {
      for (Occurrence<?> event : kind.events) {
        chunk.add(event);
      }
    }
  }

  private void shrinkTo(long limit) {
    while (weight > limit || kinds.size() > MAX_KINDS) {
      Map.Entry<Integer, FaultsOfAKind> victim = nextVictim(limit);
      FaultsOfAKind kind = victim.getValue();
      int removed = Weight.of(kind.events.remove());
      kind.weight -= removed;
      weight -= removed;
      pushedOut++;
      if (kind.events.isEmpty()) {
        kinds.remove(victim.getKey());
      }
    }
  }

  /**
   * Within the type of event that takes the most room, the largest kind with more than one fault;
   * failing that, the one that came longest ago.
   */
  private Map.Entry<Integer, FaultsOfAKind> nextVictim(long limit) {
    boolean tooMany = kinds.size() > MAX_KINDS;
    int type = largestType(tooMany);
    Map.Entry<Integer, FaultsOfAKind> victim = null;
    long largest = 0;
    for (Map.Entry<Integer, FaultsOfAKind> entry : kinds.entrySet()) {
      FaultsOfAKind kind = entry.getValue();
      long spare = !tooMany && (kind.events.size() > 1 || kind.weight > limit) ? kind.weight : 0;
      if (kind.type == type && (victim == null || spare > largest)) {
        victim = entry;
        largest = spare;
      }
    }
    return Objects.requireNonNull(victim);
  }

  private int largestType(boolean byKinds) {
    Map<Integer, Long> room = new HashMap<>();
    int largest = 0;
    long most = 0;
    for (FaultsOfAKind kind : kinds.values()) {
      long taken = room.getOrDefault(kind.type, 0L) + (byKinds ? 1 : kind.weight);
      room.put(kind.type, taken);
      if (taken > most) {
        largest = kind.type;
        most = taken;
      }
    }
    return largest;
  }

  /** A hash that leaves out digits, since they are all that tells generated names apart. */
  private static int kindOf(String text) {
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      hash = c >= '0' && c <= '9' ? hash : 31 * hash + c;
    }
    return 31 * hash;
  }
}
