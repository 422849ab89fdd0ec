package clagent.trace;

import clagent.classes.Fields;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import jdk.internal.loader.BootLoader;
import jdk.internal.loader.NativeLibraries;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * Two system properties that programs set first thing in main, and that the JDK reads only once.
 * JFR cannot start without that happening, so the JDK is made to read them again as they are set.
 */
final class SettledProperties extends Span {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();
  private static final String LEGACY_SORT = "java.util.Arrays.useLegacyMergeSort";
  private static final String ONLY_IPV4 = "java.net.preferIPv4Stack";
  private static final String SORT = "java.util.Arrays$LegacyMergeSort";

  /** Untraced too, the program's first use of a channel loads the network library. */
  static volatile boolean channelUsed;

  private final String key;
  private final Instrumentation instrumentation;

  private SettledProperties(ThreadTrace thread, String key, Instrumentation instrumentation) {
    super(thread);
    this.key = key;
    this.instrumentation = instrumentation;
  }

  /** A call of System.setProperty; null where it is for any other property. */
  static @Nullable Span open(ThreadTrace thread, String key, Instrumentation instrumentation) {
    boolean settled = key.equals(LEGACY_SORT) || key.equals(ONLY_IPV4);
    return settled ? new SettledProperties(thread, key, instrumentation) : null;
  }

  @Override
  @Nullable Commit finish(@Nullable Object result, @Nullable Throwable thrown) {
    try {
      if (key.equals(LEGACY_SORT) && Boolean.getBoolean(key) && isInitialized(SORT)) {
        useLegacySort();
      } else if (key.equals(ONLY_IPV4) && isNetworkUnused()) {
        reloadNetworkLibrary();
      }
      return null;
    } catch (NoSuchFieldException | UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The old algorithm tolerates comparators that the new one throws at, and sorts the same. */
  private void useLegacySort() throws NoSuchFieldException, UnmodifiableClassException {
    Field field = BootLoader.loadClassOrNull(SORT).getDeclaredField("userRequested");
    Object base = UNSAFE.staticFieldBase(field);
    if (!UNSAFE.getAndSetBoolean(base, UNSAFE.staticFieldOffset(field), true)) {
      instrumentation.retransformClasses(Arrays.class); // Compiled code has the old value.
    }
  }

  private static boolean isNetworkUnused() {
    return !channelUsed
        && isInitialized("sun.nio.ch.IOUtil")
        && !isInitialized("java.net.InetAddress")
        && !isInitialized("sun.nio.ch.Net");
  }

  /** The library's JNI_OnLoad reads the property, and runs again once the JDK has forgotten it. */
  private static void reloadNetworkLibrary() throws NoSuchFieldException {
    long offset = UNSAFE.objectFieldOffset(NativeLibraries.class, "libraries");
    Map<?, ?> libraries = (Map<?, ?>) UNSAFE.getReference(BootLoader.getNativeLibraries(), offset);
    Field field = NativeLibraries.class.getDeclaredField("loadedLibraryNames");
    Set<?> names =
        (Set<?>)
            UNSAFE.getReference(UNSAFE.staticFieldBase(field), UNSAFE.staticFieldOffset(field));
    for (Object path : libraries.keySet().toArray()) {
      if (new File(path.toString()).getName().equals(System.mapLibraryName("net"))) {
        names.remove(path);
        libraries.remove(path);
        BootLoader.loadLibrary("net");
      }
    }
  }

  private static boolean isInitialized(String name) {
    Class<?> type = BootLoader.loadClassOrNull(name);
    return type != null && Fields.isInitialized(type);
  }
}
