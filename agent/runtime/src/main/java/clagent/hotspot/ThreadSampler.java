package clagent.hotspot;

import java.lang.management.ThreadInfo;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import jdk.internal.loader.BootLoader;
import org.jspecify.annotations.Nullable;

/**
 * Reads threads' states and processor times from the natives behind ThreadMXBean; it needs the
 * module java.management. The bean itself starts through long static initializers, and one that ran
 * out of descriptors or memory on our thread would stay broken for the program.
 */
public final class ThreadSampler {
  /** What the JVM initializes to make a ThreadInfo. */
  private static final List<String> NEEDED =
      List.of(
          "java.lang.management.ManagementFactory",
          "sun.management.VMManagementImpl",
          "sun.management.ManagementFactoryHelper",
          "java.lang.management.ThreadInfo");

  /** Far above what those initializers allocate. */
  private static final int HEADROOM_BYTES = 256 << 10;

  private record Natives(Method infos, Method cpuTime) {}

  private static volatile @Nullable Natives natives;

  private ThreadSampler() {}

  /** Null for a thread that is virtual or has ended, and for all while the JVM cannot be asked. */
  public static @Nullable ThreadInfo[] infosOn(long... ids) {
    @Nullable ThreadInfo[] infos = new ThreadInfo[ids.length];
    Natives ready = natives();
    if (ready != null) {
      call(ready.infos(), ids, 0, infos);
    }
    return infos;
  }

  /** Negative where it is not known. */
  public static long cpuNanosOf(long id) {
    Natives ready = natives();
    return ready != null && call(ready.cpuTime(), id) instanceof Long nanos ? nanos : -1;
  }

  /** Whether initializers that load this library, and the management classes, can now be run. */
  static boolean canUse(String library) {
    return natives() != null && load(library);
  }

  /** What can fail for want of resources is done first, outside any initializer. */
  private static @Nullable Natives natives() {
    if (natives == null && Feature.THREAD_WAITS.isOn() && load("management")) {
      try {
        Class<?> owner = Class.forName("sun.management.ThreadImpl", false, null);
        Natives found =
            new Natives(
                Access.method(owner, "getThreadInfo1", long[].class, int.class, ThreadInfo[].class),
                Access.method(owner, "getThreadTotalCpuTime0", long.class));
        for (String name : NEEDED) {
          Class.forName(name, false, null);
        }
        requireHeadroom();
        for (String name : NEEDED) {
          Class.forName(name, true, null);
        }
        natives = found;
      } catch (ReflectiveOperationException | SecurityException changed) {
        Feature.THREAD_WAITS.turnOff(changed.toString());
      }
    }
    return natives;
  }

  /** Throws where the heap is full. */
  private static void requireHeadroom() {
    byte[] unused = new byte[HEADROOM_BYTES];
  }

  private static boolean load(String library) {
    try {
      return BootLoader.getNativeLibraries().loadLibrary(library) != null;
    } catch (UnsatisfiedLinkError noDescriptor) {
      return false; // The next look tries again.
    } catch (LinkageError | SecurityException changed) {
      Feature.THREAD_WAITS.turnOff(changed.toString());
      return false;
    }
  }

  private static @Nullable Object call(Method method, Object... arguments) {
    try {
      return method.invoke(null, arguments);
    } catch (InvocationTargetException | IllegalAccessException failed) {
      throw new IllegalStateException(failed.getCause());
    }
  }
}
