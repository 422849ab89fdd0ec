package clagent.hotspot;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Lists threads and reads their stacks through the JDK's private natives: the public methods can be
 * overridden, and drop the class of each frame. Reaching these costs too much for every start, so
 * they are checked when an initializer is first overdue.
 */
public final class ThreadNatives {
  private static final boolean HAS_VIRTUAL = Runtime.version().feature() >= 21;
  private static final @Nullable Class<?> CONTINUATION =
      Access.jdkClass("jdk.internal.vm.Continuation");
  private static final InternalField MOUNTED = virtual(Thread.class, CONTINUATION, "cont");
  private static final InternalField TASK = virtual(CONTINUATION, Runnable.class, "target");

  private ThreadNatives() {}

  /** The platform threads. */
  public static Thread[] all() {
    try {
      return (Thread[]) Access.method(Thread.class, "getThreads").invoke(null);
    } catch (ReflectiveOperationException | ClassCastException changed) {
      Feature.THREAD_WAITS.turnOff(changed.toString());
      return new Thread[0];
    }
  }

  /** One safepoint for all of these platform threads; null for one that has ended. */
  public static StackTraceElement[][] stacksOf(Thread[] threads) {
    try {
      return (StackTraceElement[][])
          Access.method(Thread.class, "dumpThreads", Thread[].class).invoke(null, (Object) threads);
    } catch (ReflectiveOperationException | ClassCastException changed) {
      Feature.THREAD_WAITS.turnOff(changed.toString());
      return new StackTraceElement[threads.length][];
    }
  }

  public static StackTraceElement @Nullable [] stackOfVirtual(Thread thread) {
    try {
      return (StackTraceElement[]) Access.method(Thread.class, "getStackTrace0").invoke(thread);
    } catch (ReflectiveOperationException | ClassCastException changed) {
      Feature.VIRTUAL_THREAD_WAITS.turnOff(changed.toString());
      return null;
    }
  }

  /** The task of a carrier's continuation is a closure over the virtual thread. */
  public static @Nullable Thread mountedOn(Thread carrier) {
    Object continuation = MOUNTED.read(carrier);
    Object task = continuation == null ? null : TASK.read(continuation);
    if (task != null && task.getClass().getName().startsWith("java.lang.VirtualThread")) {
      for (Field field : task.getClass().getDeclaredFields()) {
        if (Thread.class.isAssignableFrom(field.getType())) {
          return (Thread)
              InternalField.UNSAFE.getReference(
                  task, InternalField.UNSAFE.objectFieldOffset(field));
        }
      }
    }
    return null;
  }

  /**
   * What jcmd Thread.print gives, from the native behind it: its MBean would start the MBean
   * server. It is empty without the module jdk.management.
   */
  public static String dump() {
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()
        || !ThreadSampler.canUse("management_ext")) {
      return "";
    }
    try {
      String internal = "com.sun.management.internal.";
      Class.forName(
          internal + "PlatformMBeanProviderImpl", true, null); // Loads the native library.
      Class<?> commands = Class.forName(internal + "DiagnosticCommandImpl", true, null);
      return (String)
          Access.method(commands, "executeDiagnosticCommand", String.class)
              .invoke(InternalField.UNSAFE.allocateInstance(commands), "Thread.print");
    } catch (ReflectiveOperationException | ClassCastException changed) {
      Feature.THREAD_WAITS.turnOff(changed.toString());
      return "";
    }
  }

  private static InternalField virtual(
      @Nullable Class<?> owner, @Nullable Class<?> type, String name) {
    return HAS_VIRTUAL
        ? InternalField.of(Feature.VIRTUAL_THREAD_WAITS, owner, type, name)
        : InternalField.ABSENT;
  }
}
