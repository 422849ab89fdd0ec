package clagent.hotspot;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jdk.internal.perf.Perf;

/** The counters that jstat shows, read from this JVM's own memory. Each is 0 where they are off. */
public final class JvmCounters {
  // Places in HotSpot's PerfDataPrologue and PerfDataEntry.
  private static final int MAGIC = 0xCAFEC0C0;
  private static final int FIRST_ENTRY_AT = 24;
  private static final int ENTRY_COUNT_AT = 28;
  private static final int NAME_AT = 4;
  private static final int VALUE_AT = 16;

  private static final ByteBuffer MEMORY = attach();

  private static final int PAUSED = require("sun.rt.safepointTime");
  private static final int LOADED = require("java.cls.loadedClasses");
  private static final int LOADED_SHARED = require("java.cls.sharedLoadedClasses");
  private static final int UNLOADED = require("java.cls.unloadedClasses");
  private static final int INITIALIZED = require("sun.cls.initializedClasses");
  private static final int LINKING = require("sun.cls.classLinkedTime.self");
  private static final int VERIFYING = require("sun.cls.classVerifyTime.self");

  /** The JVM publishes its clock's rate only after the agents have started. */
  private static double nanosPerTick;

  private JvmCounters() {}

  /** How long all threads have stood still at safepoints, as they do for a collection. */
  public static long pausedNanos() {
    return nanos(read(PAUSED));
  }

  /** The time in linking and verifying, less the loading that those asked for. */
  public static long linkingNanos() {
    return nanos(read(LINKING) + read(VERIFYING));
  }

  public static long loadedClasses() {
    return read(LOADED) + read(LOADED_SHARED);
  }

  /** It counts an initializer as that begins. */
  public static long initializersBegun() {
    return read(INITIALIZED);
  }

  public static long unloadedClasses() {
    return read(UNLOADED);
  }

  private static long nanos(long ticks) {
    if (nanosPerTick == 0 && ticks > 0) {
      long frequency = read(find("sun.os.hrt.frequency"));
      nanosPerTick = frequency == 0 ? 0 : 1e9 / frequency;
    }
    return (long) (ticks * nanosPerTick);
  }

  private static long read(int place) {
    return place == 0 ? 0 : MEMORY.getLong(place);
  }

  private static ByteBuffer attach() {
    try {
      // Process 0 is this one. Up to JDK 18 the native takes a user and a mode too.
      Object memory =
          Runtime.version().feature() < 19
              ? Perf.getPerf().attach(0, "r")
              : Access.method(Perf.class, "attach0", int.class).invoke(Perf.getPerf(), 0);
      ByteBuffer buffer = (ByteBuffer) memory;
      if (buffer.capacity() > ENTRY_COUNT_AT && buffer.getInt(0) == MAGIC) {
        return buffer.order(ByteOrder.nativeOrder());
      }
      Feature.JVM_COUNTERS.turnOffQuietly("the JVM runs with -XX:-UsePerfData");
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError changed) {
      Feature.JVM_COUNTERS.turnOff(changed.toString());
    }
    return ByteBuffer.allocate(0);
  }

  private static int find(String name) {
    if (!Feature.JVM_COUNTERS.isOn()) {
      return 0;
    }
    int entry = MEMORY.getInt(FIRST_ENTRY_AT);
    for (int left = MEMORY.getInt(ENTRY_COUNT_AT); left > 0; left--) {
      if (hasName(entry + MEMORY.getInt(entry + NAME_AT), name)) {
        return entry + MEMORY.getInt(entry + VALUE_AT);
      }
      entry += MEMORY.getInt(entry);
    }
    return 0;
  }

  private static int require(String name) {
    int place = find(name);
    if (place == 0) {
      Feature.JVM_COUNTERS.turnOff("no counter " + name);
    }
    return place;
  }

  private static boolean hasName(int at, String name) {
    for (int i = 0; i < name.length(); i++) {
      if (MEMORY.get(at + i) != name.charAt(i)) {
        return false;
      }
    }
    return MEMORY.get(at + name.length()) == 0;
  }
}
