package clagent.watch;

import clagent.hotspot.ThreadNatives;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's own thread dump, the only place that says which class a thread waits for. It is read
 * here and dropped: JFR's jdk.ThreadDump would put every thread's stack in every recording.
 */
record ThreadDump(Map<Long, Entry> threads, long nanos) {
  static final ThreadDump NONE = new ThreadDump(Map.of(), 0);

  private static final Pattern HEADER =
      Pattern.compile(".*\" #(\\d{1,18}) (?:\\[\\d+] )?(?:daemon )?prio=\\d+ ", Pattern.DOTALL);
  private static final Pattern MONITOR =
      Pattern.compile("\t- ([a-z ()-]+) <(0x\\p{XDigit}+)> \\((?:a )?(.*)\\)", Pattern.DOTALL);
  private static final String BLOCKED = "   java.lang.Thread.State: BLOCKED";
  private static final String CLASS_WAIT = "\t- waiting on the Class initialization monitor for ";

  /** One platform thread, with the virtual thread that it carries. Monitors go by address. */
  static final class Entry {
    final Set<String> held = new HashSet<>();
    @Nullable String wantedClass;
    @Nullable String wantedMonitor;
    String wantedMonitorType = "";
    boolean inInitializer;
    boolean blocked;

    /** Object.wait lets go of a monitor that an outer frame still lists as locked. */
    private @Nullable String released;

    private void read(String line) {
      if (line.startsWith("\tat ")) {
        inInitializer |= line.contains(".<clinit>(");
      } else if (line.startsWith(BLOCKED)) {
        blocked = true;
      } else if (line.startsWith(CLASS_WAIT)) {
        wantedClass = line.substring(CLASS_WAIT.length());
      } else {
        Matcher monitor = MONITOR.matcher(line);
        if (monitor.matches()) {
          read(monitor.group(1), monitor.group(2), monitor.group(3));
        }
      }
    }

    private void read(String verb, String address, String type) {
      if (verb.equals("waiting on")) {
        released = address;
      } else if (verb.equals("waiting to lock") || verb.equals("waiting to re-lock in wait()")) {
        released = address;
        wantedMonitor = address;
        wantedMonitorType = type.replace("java.lang.Class for ", "class ");
      } else if (verb.equals("locked") && !address.equals(released)) {
        held.add(address);
      }
    }
  }

  static ThreadDump take() {
    long start = System.nanoTime();
    String text = ThreadNatives.dump();
    long nanos = System.nanoTime() - start;
    return new ThreadDump(parse(text), nanos);
  }

  /** A thread's name may hold anything, line breaks too, so its header is known by how it ends. */
  static Map<Long, Entry> parse(String text) {
    Map<Long, Entry> threads = new HashMap<>();
    Entry entry = null;
    for (String line : text.lines().toList()) {
      if (line.startsWith("\t") || line.startsWith("   ")) {
        if (entry != null) {
          entry.read(line);
          continue;
        }
      }
      Matcher header = HEADER.matcher(line);
      entry = header.lookingAt() ? new Entry() : null;
      if (entry != null) {
        threads.put(Long.parseLong(header.group(1)), entry);
      }
    }
    return threads;
  }
}
