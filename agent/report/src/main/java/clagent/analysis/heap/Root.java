package clagent.analysis.heap;

import org.jspecify.annotations.Nullable;

/**
 * An object that the JVM itself keeps alive.
 *
 * @param thread the thread whose stack holds it, or {@link HeapDump#NONE}
 * @param frame that thread's method, as "a.B.method:12"
 */
public record Root(Reason reason, int object, int thread, @Nullable String frame) {
  /** Why the JVM keeps it. */
  public enum Reason {
    /** A class that is never unloaded. */
    CLASS,
    THREAD,
    /** The class of a method that a thread is in. */
    RUNNING_CODE,
    LOCAL_VARIABLE,
    /** A JNI global reference, a monitor, or one of the JVM's own handles. */
    NATIVE
  }
}
