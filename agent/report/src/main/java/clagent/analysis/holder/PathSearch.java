package clagent.analysis.holder;

import static clagent.analysis.heap.HeapDump.NONE;

import clagent.analysis.heap.HeapClass;
import clagent.analysis.heap.HeapDump;
import clagent.analysis.heap.MappedFile;
import clagent.analysis.heap.Root;
import clagent.analysis.heap.Root.Reason;
import clagent.analysis.holder.HeapRoute.Hop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One breadth-first walk of the heap that finds every way into some loaders.
 *
 * <p>The walk stops at each object that one of them owns, so the references at which it stops are
 * exactly those that must be cut. It then goes on inside each loader, which may hold another, and
 * last follows soft references to any that it has not reached.
 */
final class PathSearch {
  /** Routes of one shape count once, so only a loader with this many kinds of holder loses any. */
  private static final int MAX_ROUTES = 500;

  private static final int PROGRESS_EVERY = 1 << 18;

  // A row of the queue. FROM is an earlier row, or a root's number, inverted.
  private static final int OBJECT = 0;
  private static final int FROM = 1;
  private static final int SLOT = 2;

  /**
   * A hash of the fields on the way. An entrance has here the row of the one that waited before.
   */
  private static final int SHAPE = 3;

  private static final int CELLS = 4;

  private record Crossing(int from, int slot, int target, boolean soft) {}

  /** What is known of a loader that was reached. */
  private static final class Reached {
    final int order;
    final boolean direct;
    final boolean soft;
    final Map<Integer, Crossing> byShape = new LinkedHashMap<>();
    int lastWaiting = NONE;

    Reached(int order, boolean direct, boolean soft) {
      this.order = order;
      this.direct = direct;
      this.soft = soft;
    }
  }

  private final HeapDump dump;
  private final ObjectOwners owners;
  private final Outgoing outgoing;
  private final MappedFile queue;
  private final LongConsumer progress;
  private final List<Root> roots = new ArrayList<>();
  private final BitSet seen;
  private final BitSet entrances = new BitSet();
  private final Map<DumpedLoader, Reached> reached = new HashMap<>();
  private final Deque<Reached> waiting = new ArrayDeque<>();
  private final Outgoing.Visitor follow = this::follow;
  private int size;
  private int next;
  private int current;
  private @Nullable Reached inside;
  private boolean soft;

  PathSearch(HeapDump dump, ObjectOwners owners, MappedFile queue, LongConsumer progress) {
    this.dump = dump;
    this.owners = owners;
    this.queue = queue;
    this.progress = progress;
    outgoing = new Outgoing(dump);
    seen = new BitSet(dump.size());
  }

  /** A static field or a thread explains more than a local variable does, so they go first. */
  void run(List<Root> lasting, List<Root> passing, int loaders) {
    for (List<Root> some : List.of(lasting, passing)) {
      for (Root root : some) {
        current = ~roots.size();
        roots.add(root);
        follow(0, root.object());
      }
      drain();
    }
    enterLoaders();
    if (reached.size() < loaders) {
      soft = true;
      for (int row = 0, strong = size; row < strong; row++) {
        current = row;
        outgoing.soft(cell(row, OBJECT), follow);
      }
      drain();
      enterLoaders();
    }
  }

  private void drain() {
    for (; next < size; next++) {
      if (!entrances.get(next)) {
        expand(next);
      }
      if (next % PROGRESS_EVERY == 0) {
        progress.accept(next);
      }
    }
  }

  private void enterLoaders() {
    for (Reached loader; (loader = waiting.poll()) != null; ) {
      inside = loader;
      int last = loader.lastWaiting;
      loader.lastWaiting = NONE;
      for (int row = last; row != NONE; row = cell(row, SHAPE)) {
        expand(row);
      }
      drain();
    }
    inside = null;
  }

  private void expand(int row) {
    current = row;
    outgoing.strong(cell(row, OBJECT), follow);
    if (soft) {
      outgoing.soft(cell(row, OBJECT), follow);
    }
  }

  private void follow(int slot, int target) {
    if (target == NONE) {
      return;
    }
    DumpedLoader owner = owners.of(target);
    Reached entered = owner == null ? null : cross(owner, slot, target);
    if (seen.get(target)) {
      return;
    }
    seen.set(target);
    if (entered == null) {
      add(target, continuesList(slot, target) ? cell(current, FROM) : current, slot, shape(slot));
    } else {
      if (entered.lastWaiting == NONE) {
        waiting.add(entered);
      }
      entrances.set(size);
      add(target, current, slot, entered.lastWaiting);
      entered.lastWaiting = size - 1;
    }
  }

  /** Notes a reference into a loader; null where it is no way in from outside. */
  private @Nullable Reached cross(DumpedLoader owner, int slot, int target) {
    Reached loader = reached.get(owner);
    if (loader == null) {
      loader = new Reached(reached.size(), inside == null, soft);
      reached.put(owner, loader);
    } else if (loader == inside || loader.soft != soft) {
      return null;
    }
    // A loader that is alive only through this one does not hold it.
    boolean holds = inside == null || inside.direct || inside.order < loader.order;
    if (holds && loader.byShape.size() < MAX_ROUTES) {
      loader.byShape.putIfAbsent(
          31 * shape(slot) + slot, new Crossing(current, slot, target, soft));
    }
    return loader;
  }

  /** A third link of a list takes the second's place in the route, which so stays short. */
  private boolean continuesList(int slot, int target) {
    HeapClass type = dump.classOf(target);
    if (type == null || current < 0 || entrances.get(current)) {
      return false;
    }
    int before = cell(current, FROM);
    return type == dump.classOf(cell(current, OBJECT))
        && (slot == cell(current, SLOT) || outgoing.isContainer(type))
        && before >= 0
        && type == dump.classOf(cell(before, OBJECT));
  }

  /** Equal for all that one collection or list holds, however it is laid out. */
  private int shape(int slot) {
    if (current < 0) {
      Root root = roots.get(~current);
      boolean onStack = root.reason() != Reason.THREAD && root.thread() != NONE;
      return Objects.hash(root.reason().name(), onStack ? root.thread() : root.object());
    }
    int object = cell(current, OBJECT);
    HeapClass type = dump.classOf(object);
    int before = entrances.get(current) && inside != null ? inside.order : cell(current, SHAPE);
    if (type != null && outgoing.isContainer(type)) {
      return before;
    }
    int from = cell(current, FROM);
    if (type != null && from >= 0 && type == dump.classOf(cell(from, OBJECT))) {
      return before;
    }
    return (before * 0x9E3779B1 + (type == null ? ~object : type.number())) * 0x85EBCA6B + slot;
  }

  private void add(int object, int from, int slot, int shape) {
    long at = (long) size++ * CELLS * Integer.BYTES;
    queue.putInt(at + OBJECT * Integer.BYTES, object);
    queue.putInt(at + FROM * Integer.BYTES, from);
    queue.putInt(at + SLOT * Integer.BYTES, slot);
    queue.putInt(at + SHAPE * Integer.BYTES, shape);
  }

  private int cell(int row, int column) {
    return queue.getInt(((long) row * CELLS + column) * Integer.BYTES);
  }

  /** The ways into a loader, in the order found; none where no root leads to it. */
  List<HeapRoute> routesTo(DumpedLoader loader) {
    Reached found = reached.get(loader);
    return found == null ? List.of() : found.byShape.values().stream().map(this::route).toList();
  }

  private HeapRoute route(Crossing crossing) {
    List<Hop> hops = new ArrayList<>(List.of(new Hop(crossing.target(), crossing.slot())));
    int row = crossing.from();
    DumpedLoader through = null;
    for (; row >= 0 && through == null; row = cell(row, FROM)) {
      hops.add(new Hop(cell(row, OBJECT), cell(row, SLOT)));
      through = entrances.get(row) ? owners.of(cell(row, OBJECT)) : null;
    }
    Collections.reverse(hops);
    return new HeapRoute(through == null ? roots.get(~row) : null, through, hops, crossing.soft());
  }
}
