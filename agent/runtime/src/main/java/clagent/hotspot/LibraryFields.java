package clagent.hotspot;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The native libraries of a loader. Only a conflict over one has these fields checked. */
public final class LibraryFields {
  private static final @Nullable Class<?> ALL =
      Access.jdkClass("jdk.internal.loader.NativeLibraries");
  private static final InternalField OF_LOADER = field(ClassLoader.class, ALL, "libraries");
  private static final InternalField BY_PATH = field(ALL, Map.class, "libraries");
  private static final InternalField FROM_CLASS =
      field(
          Access.jdkClass("jdk.internal.loader.NativeLibraries$NativeLibraryImpl"),
          Class.class,
          "fromClass");

  private LibraryFields() {}

  /** Null where the loader has not loaded the file of this canonical path. */
  public static @Nullable Class<?> classThatLoaded(String path, ClassLoader loader) {
    Object all = OF_LOADER.read(loader);
    Object library =
        all != null && BY_PATH.read(all) instanceof Map<?, ?> byPath ? byPath.get(path) : null;
    return library == null ? null : (Class<?>) FROM_CLASS.read(library);
  }

  private static InternalField field(
      @Nullable Class<?> owner, @Nullable Class<?> type, String name) {
    return InternalField.of(Feature.LIBRARY_OWNERS, owner, type, name);
  }
}
