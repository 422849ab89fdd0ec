package clagent.trace;

import clagent.Flags;
import clagent.classes.Fields;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import jdk.internal.loader.BootLoader;
import jdk.internal.loader.NativeLibraries;
import jdk.internal.misc.Unsafe;

/**
 * Two system properties that programs set first thing in main, and that the JDK reads once: at the
 * first sort, and at the first use of a channel or the network. JFR does both as it starts, so each
 * is read again at the program's own first use.
 */
public final class SettledProperties {
  private static final String LEGACY_SORT = "java.util.Arrays.useLegacyMergeSort";
  private static final String ONLY_IPV4 = "java.net.preferIPv4Stack";
  private static final String SORT_CHOICE = "java.util.Arrays$LegacyMergeSort";

  // Whether, without the agent, the JDK would have yet to read it.
  static volatile boolean sortOpen;
  static volatile boolean networkOpen;

  private static boolean onlyIpv4AtStart;

  private SettledProperties() {}

  /** Call it before JFR starts: what another agent or the user's recording settles stays so. */
  public static void noteOpen() {
    sortOpen = !Flags.askForRecording() && !isInitialized(SORT_CHOICE);
    networkOpen = !Flags.askForRecording() && !isInitialized("sun.nio.ch.IOUtil");
    onlyIpv4AtStart = Boolean.getBoolean(ONLY_IPV4);
  }

  static void firstSort(Instrumentation instrumentation) {
    sortOpen = false;
    if (!isInitialized(SORT_CHOICE)) {
      return;
    }
    Unsafe unsafe = Unsafe.getUnsafe();
    Class<?> choice = BootLoader.loadClassOrNull(SORT_CHOICE);
    boolean legacy = isSet(LEGACY_SORT);
    long field = unsafe.objectFieldOffset(choice, "userRequested");
    try {
      if (unsafe.getAndSetBoolean(choice, field, legacy) != legacy) {
        instrumentation.retransformClasses(Arrays.class); // Compiled code has the old value.
      }
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The library's JNI_OnLoad reads the property, and runs again once the JDK has forgotten it. */
  static void firstNetworkUse() {
    networkOpen = false;
    if (isSet(ONLY_IPV4) == onlyIpv4AtStart || isInitialized("java.net.InetAddress")) {
      return;
    }
    Unsafe unsafe = Unsafe.getUnsafe();
    long field = unsafe.objectFieldOffset(NativeLibraries.class, "libraries");
    Map<?, ?> libraries = (Map<?, ?>) unsafe.getReference(BootLoader.getNativeLibraries(), field);
    Set<?> names = Fields.staticOf(NativeLibraries.class, "loadedLibraryNames", Set.class);
    for (Object path : libraries.keySet().toArray()) {
      if (names != null
          && new File(path.toString()).getName().equals(System.mapLibraryName("net"))) {
        names.remove(path);
        libraries.remove(path);
        BootLoader.loadLibrary("net");
      }
    }
  }

  /** Not Boolean.getBoolean, which would ask the program's security manager. */
  private static boolean isSet(String key) {
    Properties all = Fields.staticOf(System.class, "props", Properties.class);
    return all != null && Boolean.parseBoolean(all.getProperty(key));
  }

  private static boolean isInitialized(String name) {
    Class<?> type = BootLoader.loadClassOrNull(name);
    return type != null && Fields.isInitialized(type);
  }
}
