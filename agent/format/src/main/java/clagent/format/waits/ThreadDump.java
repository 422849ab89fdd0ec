package clagent.format.waits;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JVM's own thread dump, the only place that says which class a thread waits for. */
public final class ThreadDump {
  public static final String HEADING = "Full thread dump ";

  private static final Pattern END_OF_HEADER =
      Pattern.compile("\" #(\\d{1,18}) (?:\\[\\d+] )?(?:daemon )?prio=\\d+ ");
  private static final Pattern WANTED =
      Pattern.compile("waiting (?:to lock monitor|for ownable synchronizer) .*?[ (]a (.+)\\),");
  private static final String HELD_BY = "which is held by \"";

  private final Map<Long, DumpedThread> threads = new LinkedHashMap<>();

  /** Null for a name that several threads have. */
  private final Map<String, @Nullable DumpedThread> byName = new HashMap<>();

  private boolean whole;

  /** The thread that the next lines are about: in the list, or in the JVM's deadlocks after it. */
  private @Nullable DumpedThread listed;

  private @Nullable DumpedThread deadlocked;

  private ThreadDump() {}

  public static ThreadDump parse(String text) {
    ThreadDump dump = new ThreadDump();
    text.lines().forEach(dump::read);
    return dump;
  }

  /** By id. */
  public Map<Long, DumpedThread> threads() {
    return threads;
  }

  /** Whether its last line is there, so that no thread was cut off. */
  public boolean isWhole() {
    return whole;
  }

  private void read(String line) {
    boolean indented = line.startsWith("\t") || line.startsWith(" ");
    if (line.isBlank() || (!indented && begins(line))) {
      return;
    } else if (line.startsWith("JNI global ref")) {
      whole = true;
      listed = null;
    } else if (line.startsWith("\"")) {
      listed = null;
      deadlocked = line.endsWith("\":") ? named(line, 1, 2) : null;
    } else if (listed != null) {
      listed.read(line.strip());
    } else if (deadlocked != null) {
      readDeadlock(deadlocked, line.strip());
    }
  }

  /** A thread's name may hold anything, line breaks too, so its header is known by how it ends. */
  private boolean begins(String line) {
    Matcher end = END_OF_HEADER.matcher(line);
    var last = end.results().reduce((earlier, later) -> later).orElse(null);
    if (last == null) {
      return false;
    }
    int from = line.startsWith("\"") ? Math.min(1, last.start()) : 0;
    DumpedThread thread =
        new DumpedThread(Long.parseLong(last.group(1)), line.substring(from, last.start()));
    threads.put(thread.id(), thread);
    byName.put(thread.name(), byName.containsKey(thread.name()) ? null : thread);
    listed = thread;
    return true;
  }

  /** Only here does a dump show a loader's lock that the JVM itself takes. */
  private void readDeadlock(DumpedThread thread, String line) {
    Matcher wanted = WANTED.matcher(line);
    if (wanted.matches() && thread.wantedType.isEmpty()) {
      thread.want(wanted.group(1));
    } else if (line.startsWith(HELD_BY)) {
      thread.holder = named(line, HELD_BY.length(), 1);
    }
  }

  private @Nullable DumpedThread named(String line, int before, int after) {
    return line.length() < before + after
        ? null
        : byName.get(line.substring(before, line.length() - after));
  }
}
