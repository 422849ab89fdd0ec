package clagent.watch;

import clagent.hotspot.Classes;
import clagent.trace.Initialization;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An initializer that is running: a traced one, or one that was only seen on a stack. */
final class OpenInitializer {
  final Class<?> type;
  final Actor owner;
  final @Nullable String requester;

  /** The names of those open on its thread, from itself outwards. */
  final List<String> nesting = new ArrayList<>();

  private final @Nullable Initialization traced;
  private final long firstSeen = System.nanoTime();
  private boolean left;

  OpenInitializer(Initialization traced) {
    this.traced = traced;
    this.type = traced.type;
    this.owner = new Actor(traced.owner);
    this.requester = traced.reason.requester();
    for (Initialization up = traced; up != null; up = up.enclosingInit) {
      nesting.add(up.type.getName());
    }
  }

  OpenInitializer(Class<?> type, Actor owner, Stack stack) {
    this.traced = null;
    this.type = type;
    this.owner = owner;
    Stack beneath = stack;
    while (beneath.initializers().contains(type)) {
      beneath = new Stack(beneath.frames().subList(1, beneath.frames().size()));
    }
    this.requester = beneath.place();
    nesting.add(type.getName());
    beneath.initializers().forEach(outer -> nesting.add(outer.getName()));
  }

  boolean isTraced() {
    return traced != null;
  }

  /** For an untraced one, the time since it was first seen. */
  long ageNanos() {
    return traced != null ? traced.ageNanos() : System.nanoTime() - firstSeen;
  }

  boolean isOver() {
    return traced != null ? traced.over : left || Classes.isInitialized(type);
  }

  /** It is no longer on its thread's stack. */
  void leave() {
    left = true;
  }
}
