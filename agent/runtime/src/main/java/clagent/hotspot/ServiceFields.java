package clagent.hotspot;

import java.util.Enumeration;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Reads the state of a ServiceLoader's search of the class path. */
public final class ServiceFields {
  static final String SEARCH = "java.util.ServiceLoader$LazyClassPathLookupIterator";

  private static final @Nullable Class<?> TYPE = Access.jdkClass(SEARCH);
  private static final InternalField OUTER =
      InternalField.of(Feature.SERVICES, TYPE, ServiceLoader.class, "this$0");
  private static final InternalField FILES =
      InternalField.of(Feature.SERVICES, TYPE, Enumeration.class, "configs");
  private static final InternalField SERVICE =
      InternalField.of(Feature.SERVICES, ServiceLoader.class, Class.class, "service");
  private static final InternalField LOADER =
      InternalField.of(Feature.SERVICES, ServiceLoader.class, ClassLoader.class, "loader");

  private ServiceFields() {}

  /** Null where {@link Feature#SERVICES} is off. */
  public static @Nullable Class<?> serviceOf(Object search) {
    return (Class<?>) ofOuter(search, SERVICE);
  }

  public static @Nullable ClassLoader loaderOf(Object search) {
    return (ClassLoader) ofOuter(search, LOADER);
  }

  /** Whether it has asked its loader for the services files. */
  public static boolean hasBegun(Object search) {
    return FILES.read(search) != null;
  }

  private static @Nullable Object ofOuter(Object search, InternalField field) {
    Object outer = FILES.exists() ? OUTER.read(search) : null;
    return outer == null ? null : field.read(outer);
  }
}
