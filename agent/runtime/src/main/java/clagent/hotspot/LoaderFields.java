package clagent.hotspot;

import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import jdk.internal.loader.ClassLoaders;
import org.jspecify.annotations.Nullable;

/** Reads a loader's fields, since the program can override their getters. */
public final class LoaderFields {
  private static final InternalField NAME =
      InternalField.of(Feature.LOADER_DETAILS, ClassLoader.class, String.class, "name");
  private static final InternalField PARENT =
      InternalField.of(Feature.LOADER_DETAILS, ClassLoader.class, ClassLoader.class, "parent");
  private static final InternalField LOCKS =
      InternalField.of(
          Feature.LOADER_DETAILS, ClassLoader.class, ConcurrentHashMap.class, "parallelLockMap");

  private static final @Nullable Class<?> BUILT_IN =
      Access.jdkClass("jdk.internal.loader.BuiltinClassLoader");
  private static final @Nullable Class<?> PATH =
      Access.jdkClass("jdk.internal.loader.URLClassPath");
  private static final InternalField PATH_OF_URL_LOADER =
      InternalField.of(Feature.JAR_PATHS, URLClassLoader.class, PATH, "ucp");
  private static final InternalField PATH_OF_BUILT_IN =
      InternalField.of(Feature.JAR_PATHS, BUILT_IN, PATH, "ucp");

  /** JDK 27 has the second name. */
  private static final InternalField URLS =
      InternalField.of(Feature.JAR_PATHS, PATH, ArrayList.class, "path", "searchPath");

  private LoaderFields() {}

  /** The JDK's loader of the class path, which a custom system loader is not. */
  public static ClassLoader application() {
    return ClassLoaders.appClassLoader();
  }

  /** Whether this is the object that stands in for the bootstrap loader inside the JDK. */
  public static boolean isBootstrapStandIn(ClassLoader loader) {
    return loader.getClass().getName().equals("jdk.internal.loader.ClassLoaders$BootClassLoader");
  }

  public static @Nullable String nameOf(ClassLoader loader) {
    return (String) NAME.read(loader);
  }

  /** Null for the bootstrap loader, and where {@link Feature#LOADER_DETAILS} is off. */
  public static @Nullable ClassLoader parentOf(ClassLoader loader) {
    return (ClassLoader) PARENT.read(loader);
  }

  /** The public method takes a lock that every new loader needs. */
  public static boolean isParallelCapable(ClassLoader loader) {
    return LOCKS.exists() ? LOCKS.read(loader) != null : loader.isRegisteredAsParallelCapable();
  }

  /**
   * The loader's own list, read without its lock: it only grows. Null where it declares no path.
   */
  public static @Nullable List<?> urlsOf(ClassLoader loader) {
    Object path =
        loader instanceof URLClassLoader
            ? PATH_OF_URL_LOADER.read(loader)
            : BUILT_IN != null && BUILT_IN.isInstance(loader)
                ? PATH_OF_BUILT_IN.read(loader)
                : null;
    return path == null ? null : (List<?>) URLS.read(path);
  }
}
