package clagent.format.waits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One platform thread of a dump, with the virtual thread that it carries. Locks go by address. */
public final class DumpedThread implements Waiter {
  private static final Pattern LOCK =
      Pattern.compile("- ([a-z ()-]*?) *<(0x\\p{XDigit}+)> \\((?:a )?(.*)\\)", Pattern.DOTALL);
  private static final Pattern LINE_NUMBER = Pattern.compile(":(\\d{1,9})\\)$");
  private static final String STATE = "java.lang.Thread.State: ";
  private static final String CLASS_WAIT = "- waiting on the Class initialization monitor for ";

  /** The default of MaxJavaStackTraceDepth. */
  private static final int MOST_FRAMES = 1024;

  /** The type of each lock that it holds. */
  public final Map<String, String> held = new HashMap<>();

  public @Nullable String wantedClass;
  public @Nullable String wantedMonitor;

  /** What it is parked on, with no time limit. */
  public @Nullable String wantedLock;

  public String wantedType = "";

  /** Who holds what it wants, where the JVM's own search for deadlocks says so. */
  public @Nullable DumpedThread holder;

  public boolean inInitializer;

  private final long id;
  private final String name;
  private final List<String> frames = new ArrayList<>();
  private String state = "";
  private boolean hidesVirtual;

  /** Object.wait lets go of a monitor that an outer frame still lists as locked. */
  private @Nullable String released;

  DumpedThread(long id, String name) {
    this.id = id;
    this.name = name;
  }

  @Override
  public long id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  public boolean isBlocked() {
    return state.startsWith("BLOCKED");
  }

  /** Whether only another thread can let it go on. */
  public boolean waitsForGood() {
    return isBlocked() || state.startsWith("WAITING") || wantedClass != null;
  }

  /**
   * JDK 21 does not print the frames of a virtual thread, and none prints those of a deep stack.
   */
  public boolean showsAllFrames() {
    return !hidesVirtual && frames.size() < MOST_FRAMES;
  }

  /** Innermost first. A frame has a module's name only where that is the JDK's. */
  public List<StackTraceElement> frames() {
    return frames.stream().map(DumpedThread::frame).toList();
  }

  void read(String line) {
    if (line.startsWith("at ")) {
      frames.add(line);
      inInitializer |= line.contains(".<clinit>(");
    } else if (line.startsWith(STATE)) {
      state = line.substring(STATE.length());
    } else if (line.startsWith("Carrying virtual thread")) {
      hidesVirtual = true;
    } else if (line.startsWith("Mounted virtual thread")) {
      hidesVirtual = false;
      frames.clear();
    } else if (line.startsWith(CLASS_WAIT)) {
      wantedClass = line.substring(CLASS_WAIT.length());
    } else {
      Matcher lock = LOCK.matcher(line);
      if (lock.matches()) {
        read(lock.group(1), lock.group(2), lock.group(3));
      }
    }
  }

  void want(String type) {
    wantedType = LoaderLocks.nameOf(type.replace("java.lang.Class for ", "class "));
  }

  private void read(String verb, String address, String type) {
    if (verb.equals("waiting on")) {
      released = address;
    } else if (verb.equals("waiting to lock") || verb.equals("waiting to re-lock in wait()")) {
      released = address;
      wantedMonitor = address;
      want(type);
    } else if (verb.equals("parking to wait for") && state.startsWith("WAITING")) {
      wantedLock = address;
      want(type);
    } else if (verb.isEmpty() || (verb.equals("locked") && !address.equals(released))) {
      held.put(address, type); // With no verb, it is among the ownable synchronizers.
    }
  }

  /** From "at a.B.run(java.base@17/B.java:12)". */
  private static StackTraceElement frame(String line) {
    int open = line.indexOf('(') < 0 ? line.length() : line.indexOf('(');
    String method = line.substring("at ".length(), open);
    String source = line.substring(open);
    int dot = method.lastIndexOf('.');
    Matcher number = LINE_NUMBER.matcher(source);
    boolean ofJdk =
        source.contains("/") && (source.startsWith("(java.") || source.startsWith("(jdk."));
    int unnumbered = source.contains("Native Method") ? -2 : -1;
    return new StackTraceElement(
        null,
        ofJdk ? source.substring(1).split("[@/]", -1)[0] : null,
        null,
        method.substring(0, Math.max(0, dot)),
        method.substring(dot + 1),
        null,
        number.find() ? Integer.parseInt(Objects.requireNonNull(number.group(1))) : unnumbered);
  }
}
