package clagent.hotspot;

import java.security.ProtectionDomain;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;
import sun.launcher.LauncherHelper;

/** What the JVM knows of a class, without a check by a security manager. */
public final class Classes {
  private static final InternalField LOADER =
      InternalField.of(Feature.TRACING, Class.class, ClassLoader.class, "classLoader");

  /** Never initialized, which the check of {@link #isInitialized} needs. */
  private static final class Unused {}

  static {
    try {
      if (isInitialized(Unused.class) || !isInitialized(Object.class)) {
        Feature.TRACING.turnOff("Unsafe.shouldBeInitialized gives wrong answers");
      }
    } catch (LinkageError changed) {
      Feature.TRACING.turnOff(changed.toString());
    }
    try {
      domainOf(Object.class);
    } catch (LinkageError changed) {
      Feature.JAR_PATHS.turnOff(changed.toString());
    }
    try {
      mainClass();
    } catch (LinkageError changed) {
      Feature.MAIN_CLASS.turnOff(changed.toString());
    }
  }

  private Classes() {}

  public static @Nullable ClassLoader loaderOf(Class<?> type) {
    return (ClassLoader) LOADER.read(type);
  }

  /** Whether initialization has ended well, by the JVM's own state. */
  public static boolean isInitialized(Class<?> type) {
    return !InternalField.UNSAFE.shouldBeInitialized(type);
  }

  public static void initialize(Class<?>... types) {
    for (Class<?> type : types) {
      InternalField.UNSAFE.ensureClassInitialized(type);
    }
  }

  public static @Nullable ProtectionDomain domainOf(Class<?> type) {
    return Feature.JAR_PATHS.isOn()
        ? SharedSecrets.getJavaLangAccess().protectionDomain(type)
        : null;
  }

  /** The class that the launcher has picked; null before it has. */
  public static @Nullable Class<?> mainClass() {
    return Feature.MAIN_CLASS.isOn() ? LauncherHelper.getApplicationClass() : null;
  }
}
