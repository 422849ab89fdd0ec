package clagent.watch;

import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/** A thread as a key, read by its fields: the program may override hashCode, equals and getId. */
record Actor(Thread thread) {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();
  private static final long ID = UNSAFE.objectFieldOffset(Thread.class, "tid");
  private static final long BLOCKER = UNSAFE.objectFieldOffset(Thread.class, "parkBlocker");
  private static final long RUNNER = UNSAFE.objectFieldOffset(FutureTask.class, "runner");
  private static final long LOCK_OWNER =
      UNSAFE.objectFieldOffset(AbstractOwnableSynchronizer.class, "exclusiveOwnerThread");

  long id() {
    return UNSAFE.getLong(thread, ID);
  }

  /** Virtual threads have no name unless they are given one. */
  String name() {
    String name = thread.getName();
    return name.isEmpty() ? "#" + id() : name;
  }

  boolean isVirtual() {
    return thread.getClass().getName().equals("java.lang.VirtualThread");
  }

  /** What it is parked on. */
  @Nullable Object blocker() {
    return UNSAFE.getReferenceVolatile(thread, BLOCKER);
  }

  /** The thread that holds a lock or runs a task; null for what has no owner, such as a latch. */
  static @Nullable Actor ownerOf(@Nullable Object blocker) {
    Object owner =
        blocker instanceof AbstractOwnableSynchronizer
            ? UNSAFE.getReferenceVolatile(blocker, LOCK_OWNER)
            : blocker instanceof FutureTask ? UNSAFE.getReferenceVolatile(blocker, RUNNER) : null;
    return owner == null ? null : new Actor((Thread) owner);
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
