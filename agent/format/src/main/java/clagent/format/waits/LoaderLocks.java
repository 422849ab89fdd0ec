package clagent.format.waits;

import java.util.List;
import java.util.Set;

/** Tells from a stack whether a lock is a loader's, where the lock is not the loader itself. */
public final class LoaderLocks {
  private static final Set<String> LOADING =
      Set.of(
          "loadClass",
          "loadClassOrNull",
          "findClass",
          "findClassInModuleOrNull",
          "defineClass",
          "defineClass0",
          "defineClass1",
          "defineClass2",
          "forName0");

  private LoaderLocks() {}

  /** Whether the method that asks for the lock is one that loads classes. */
  public static boolean isAskedForIn(List<StackTraceElement> frames) {
    for (StackTraceElement frame : frames) {
      String type = frame.getClassName();
      if (!type.startsWith("java.util.concurrent.") && !type.equals("jdk.internal.misc.Unsafe")) {
        return loads(frame);
      }
    }
    return false;
  }

  public static boolean loads(StackTraceElement frame) {
    return LOADING.contains(frame.getMethodName());
  }

  /** A lock of java.util.concurrent parks its threads on an inner class. */
  public static String nameOf(String blockerClass) {
    return blockerClass.replaceFirst("\\$(Nonfair|Fair)?Sync$", "");
  }
}
