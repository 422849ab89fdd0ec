package clagent.hotspot;

import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import org.jspecify.annotations.Nullable;

/** Reads a thread's fields, since the program can override their getters. */
public final class ThreadFields {
  /** JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER. */
  private static final int BLOCKED = 0x400;

  /** JVMTI_THREAD_STATE_WAITING. */
  private static final int WAITING = 0x80;

  private static final InternalField CONTEXT =
      InternalField.of(Feature.TRACING, Thread.class, ClassLoader.class, "contextClassLoader");
  private static final InternalField ID = waits(Thread.class, long.class, "tid");
  private static final InternalField BLOCKER = waits(Thread.class, Object.class, "parkBlocker");
  private static final InternalField RUNNER = waits(FutureTask.class, Thread.class, "runner");
  private static final InternalField LOCK_OWNER =
      waits(AbstractOwnableSynchronizer.class, Thread.class, "exclusiveOwnerThread");

  /** From JDK 19 on, a platform thread keeps its status in an object of its own. */
  private static final @Nullable Class<?> HOLDER_TYPE =
      Access.jdkClass("java.lang.Thread$FieldHolder");

  private static final InternalField HOLDER =
      HOLDER_TYPE == null ? InternalField.ABSENT : waits(Thread.class, HOLDER_TYPE, "holder");
  private static final InternalField STATUS =
      waits(HOLDER_TYPE == null ? Thread.class : HOLDER_TYPE, int.class, "threadStatus");

  private ThreadFields() {}

  public static @Nullable ClassLoader contextLoaderOf(Thread thread) {
    return (ClassLoader) CONTEXT.read(thread);
  }

  public static long idOf(Thread thread) {
    return ID.exists() ? ID.readLong(thread) : thread.getId();
  }

  /** Whether a platform thread is queueing for a monitor. */
  public static boolean isBlocked(Thread thread) {
    return hasStatus(thread, BLOCKED);
  }

  /** Whether a platform thread sleeps, is parked or is in Object.wait. */
  public static boolean isWaiting(Thread thread) {
    return hasStatus(thread, WAITING);
  }

  private static boolean hasStatus(Thread thread, int flag) {
    Object holder = HOLDER_TYPE == null ? thread : HOLDER.read(thread);
    return holder != null && (STATUS.readInt(holder) & flag) != 0;
  }

  /** What it is parked on. */
  public static @Nullable Object blockerOf(Thread thread) {
    return BLOCKER.read(thread);
  }

  /** The thread that holds a lock or runs a task; null for what has no owner, such as a latch. */
  public static @Nullable Thread ownerOf(@Nullable Object blocker) {
    return (Thread)
        (blocker instanceof AbstractOwnableSynchronizer
            ? LOCK_OWNER.read(blocker)
            : blocker instanceof FutureTask ? RUNNER.read(blocker) : null);
  }

  private static InternalField waits(Class<?> owner, Class<?> type, String name) {
    return InternalField.of(Feature.THREAD_WAITS, owner, type, name);
  }
}
