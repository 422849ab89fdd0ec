package clagent.classes;

import clagent.hotspot.Classes;
import java.lang.module.ResolvedModule;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the JDK's own classes by loader and module: applications ship javax.* and jdk.* too. */
public final class Jdk {
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  /** Tools such as jdk.compiler, which the application loader defines. */
  private static final Set<Module> TOOLS = new HashSet<>();

  private static final Set<String> PACKAGES = new HashSet<>(2048);

  static {
    ModuleLayer boot = ModuleLayer.boot();
    for (ResolvedModule resolved : boot.configuration().modules()) {
      Module module = boot.findModule(resolved.name()).get();
      // A jlink image holds the application's modules too, so the location alone is not enough.
      if (resolved.name().startsWith("jdk.")
          && String.valueOf(resolved.reference().location().orElse(null)).startsWith("jrt:")) {
        TOOLS.add(module);
      }
      if (owns(module, module.getClassLoader())) {
        PACKAGES.addAll(module.getPackages());
      }
    }
  }

  private Jdk() {}

  public static boolean owns(Module module, @Nullable ClassLoader loader) {
    return module.isNamed() && (loader == null || loader == PLATFORM || TOOLS.contains(module));
  }

  public static boolean owns(Class<?> type) {
    return owns(type.getModule(), Classes.loaderOf(type));
  }

  /** Whether the JDK made this loader to hold one reflection accessor, as it does before 22. */
  public static boolean holdsAccessor(@Nullable ClassLoader loader) {
    return loader != null
        && loader.getClass().getName().equals("jdk.internal.reflect.DelegatingClassLoader");
  }

  /** Whether a name is in one of the JDK's packages, for a class that is not loaded. */
  public static boolean hasPackageOf(String className) {
    return className.startsWith("java.") // No other loader may define these.
        || PACKAGES.contains(className.substring(0, Math.max(0, className.lastIndexOf('.'))));
  }

  static boolean hasPackageUnder(String prefix) {
    for (String name : PACKAGES) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return hasPackageOf(prefix);
  }
}
