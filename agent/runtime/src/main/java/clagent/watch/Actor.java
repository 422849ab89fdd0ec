package clagent.watch;

import clagent.format.waits.Waiter;
import clagent.hotspot.ThreadFields;
import org.jspecify.annotations.Nullable;

/** A thread as a key, read by its fields: the program may override hashCode, equals and getId. */
record Actor(Thread thread) implements Waiter {

  @Override
  public long id() {
    return ThreadFields.idOf(thread);
  }

  /** Virtual threads have no name unless they are given one. */
  @Override
  public String name() {
    String name = thread.getName();
    return name.isEmpty() ? "#" + id() : name;
  }

  boolean isVirtual() {
    return thread.getClass().getName().equals("java.lang.VirtualThread");
  }

  /** What it is parked on. */
  @Nullable Object blocker() {
    return ThreadFields.blockerOf(thread);
  }

  /** The thread that holds a lock or runs a task; null for what has no owner, such as a latch. */
  static @Nullable Actor ownerOf(@Nullable Object blocker) {
    Thread owner = ThreadFields.ownerOf(blocker);
    return owner == null ? null : new Actor(owner);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Actor actor && actor.id() == id();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id());
  }
}
