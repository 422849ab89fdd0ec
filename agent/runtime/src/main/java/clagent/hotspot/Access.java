package clagent.hotspot;

import java.lang.instrument.Instrumentation;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import jdk.internal.module.Modules;
import org.jspecify.annotations.Nullable;

/** Opens the way into the JDK: to our loader alone, never to the class path. */
public final class Access {
  /** The last of the JDK's system hooks; slot 1 runs the program's. */
  private static final int LAST_SHUTDOWN_SLOT = 9;

  private static final List<String> PACKAGES =
      List.of(
          "jdk.internal.access",
          "jdk.internal.loader",
          "jdk.internal.misc",
          "jdk.internal.module",
          "jdk.internal.perf",
          "jdk.internal.reflect",
          "sun.launcher");

  private Access() {}

  /** Nothing else in this package works before this. */
  public static void gain(Instrumentation instrumentation) {
    Module base = Object.class.getModule();
    Map<String, Set<Module>> exports = new HashMap<>();
    for (String name : PACKAGES) {
      if (base.getPackages().contains(name)) {
        exports.put(name, Set.of(Access.class.getModule()));
      }
    }
    instrumentation.redefineModule(base, Set.of(), exports, Map.of(), Set.of(), Map.of());
  }

  /** Runs every check that is cheap, so that none is left to run inside a hook. */
  public static void probe() {
    for (Class<?> accessor :
        List.of(
            Classes.class,
            LoaderFields.class,
            LoaderSlot.class,
            ConstantPools.class,
            StaticFields.class,
            FrameFields.class,
            ThreadFields.class,
            ThrowableFields.class,
            JvmFlags.class,
            JvmCounters.class)) {
      Classes.initialize(accessor);
    }
  }

  /** Appending to the boot class path instead would cost CDS and print a warning. */
  public static void defineInBootstrap(String name, byte[] bytes) {
    Class<?> type =
        SharedSecrets.getJavaLangAccess().defineClass(null, name, bytes, null, "cl-agent");
    SharedSecrets.getJavaLangAccess().addReads(Object.class.getModule(), type.getModule());
  }

  /**
   * Whether a module of the JDK can be used. Under java -m it may have to be loaded, as jcmd does.
   */
  public static boolean hasModule(String name) {
    if (ModuleLayer.boot().findModule(name).isPresent()) {
      return true;
    }
    try {
      return ModuleFinder.ofSystem().find(name).isPresent() && Modules.loadModule(name) != null;
    } catch (LinkageError changed) {
      return false;
    }
  }

  /** Has the exiting thread run this after the program's hooks; false where that cannot be done. */
  public static boolean runLastAtExit(Runnable hook) {
    try {
      SharedSecrets.getJavaLangAccess().registerShutdownHook(LAST_SHUTDOWN_SLOT, false, hook);
      return true;
    } catch (RuntimeException | LinkageError | InternalError taken) {
      Feature.LAST_EXIT_HOOK.turnOff(taken.toString());
      return false;
    }
  }

  /** The same, just before that, for a hook that only saves time. It may be too late for one. */
  public static void tryToRunAtExit(Runnable hook) {
    try {
      SharedSecrets.getJavaLangAccess().registerShutdownHook(LAST_SHUTDOWN_SLOT - 1, true, hook);
    } catch (RuntimeException | LinkageError | InternalError exitingOrTaken) {
      // The exit takes a little longer.
    }
  }

  /** A class of java.base, not initialized; null where this release has none of that name. */
  static @Nullable Class<?> jdkClass(String name) {
    return Class.forName(Object.class.getModule(), name);
  }

  static void open(Class<?> owner) {
    SharedSecrets.getJavaLangAccess()
        .addOpens(owner.getModule(), owner.getPackageName(), Access.class.getModule());
  }

  static Method method(Class<?> owner, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    open(owner);
    Method method = owner.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }
}
