package clagent.jfr;

import clagent.Stderr;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TimeZone;
import jdk.internal.misc.VM;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The recording that the agent starts: what it takes, how it stays in budget, how it ends. */
public final class AgentRecording {
  static final String NAME = "cl-agent";

  /** JFR ends the JVM where it cannot write, so we stop well before the disk is full. */
  private static final long MIN_FREE_BYTES = 16 << 20;

  private static final int LOOKS_AHEAD = 4;
  private static final String REPOSITORY = "repository=";

  private final Events events;
  private final Destination destination;
  private final Recording recording;
  private final File repository;
  private Budget.Detail applied = Budget.Detail.FULL;
  private long lastFree;
  private boolean ended;
  private @Nullable Path written;

  private AgentRecording(Events events, String file) {
    this.events = events;
    this.destination = new Destination(file);
    this.recording = new Recording(settings(applied));
    recording.setName(NAME);
    recording.start();
    JfrTimer.protect();
    this.repository = new File(System.getProperty("jdk.jfr.repository"));
  }

  /**
   * Starts recording, or says why not.
   *
   * @param wake makes the agent's thread call {@link #keepWithinBudget} at once
   */
  public static @Nullable AgentRecording start(
      Events events, String file, long maxBytes, Runnable wake) {
    File folder = workingFolder();
    boolean writable = folder.isDirectory() && folder.canWrite();
    long free = writable ? folder.getUsableSpace() : 0;
    if (free < 2 * MIN_FREE_BYTES) {
      Stderr.say(
          "no recording: JFR works in "
              + folder
              + (writable ? ", which is full" : ", which is not a writable directory")
              + "; give it 32 MB or more with -XX:FlightRecorderOptions:repository=DIR");
      return null;
    }
    events.budget.limitTo(Math.min(maxBytes, (free - MIN_FREE_BYTES) / 2), wake);
    String zone = System.getProperty("user.timezone");
    AgentRecording started = new AgentRecording(events, file);
    if (zone == null) { // JFR has fixed the default zone, which main may yet set by this property.
      System.clearProperty("user.timezone");
    } else {
      System.setProperty("user.timezone", zone);
    }
    TimeZone.setDefault(null);
    return started;
  }

  public Path path() {
    return destination.path();
  }

  /** Where JFR keeps the chunks until exit, and leaves them if the JVM is killed. */
  public File repository() {
    return repository;
  }

  /** Records less as the budget runs out, and ends the recording when it or the disk does. */
  public synchronized void keepWithinBudget(boolean measure) {
    if (ended) {
      return;
    }
    if (isDiskFilling()) {
      end();
      Stderr.say("the recording ends here: the disk is nearly full");
      return;
    }
    if (measure) {
      long size = sizeOnDisk();
      events.budget.measured(size);
      if (events.budget.isSpent(size)) {
        Stderr.say("the recording ends here: maxsize is spent");
        end();
        return;
      }
    }
    Budget.Detail detail = events.budget.detail();
    if (detail != applied) {
      applied = detail;
      recording.setSettings(settings(detail));
      events.budget.applied();
      if (detail == Budget.Detail.COUNTS) {
        // Ends the chunk. While it is open, JFR writes the names of all its unloaded classes
        // again at each collection that unloads more.
        recording.copy(true).close();
      }
      events.reportAgent();
      Stderr.say(
          detail == Budget.Detail.NO_STACKS
              ? "the recording is near maxsize: from here on, events have no stacks"
              : "the recording is near maxsize: from here on it takes only failures and counts");
    }
  }

  /**
   * Ends the recording as the JVM exits; returns its file, or null where it could not be written.
   */
  public synchronized @Nullable Path finish() {
    events.ending = true;
    if (!ended) {
      end();
    }
    return written;
  }

  private void end() {
    ended = true;
    try (recording) {
      recording.stop();
      destination.write(recording);
      written = destination.path();
    } catch (IOException e) {
      Stderr.say("the recording is lost: " + Destination.reason(e));
    } catch (IllegalStateException stoppedByUser) {
      Stderr.say("the recording was stopped from outside, so " + path() + " was not written");
    }
    events.budget.lift();
  }

  /** Where JFR is going to put its repository, or the nearest folder above that exists. */
  private static File workingFolder() {
    File folder = new File(System.getProperty("java.io.tmpdir"));
    for (String argument : VM.getRuntimeArguments()) {
      int at = argument.startsWith("-XX:FlightRecorderOptions") ? argument.indexOf(REPOSITORY) : -1;
      if (at >= 0) {
        String value = argument.substring(at + REPOSITORY.length()).split(",", -1)[0];
        folder = new File(value.replace("\"", "")).getAbsoluteFile();
      }
    }
    while (!folder.exists() && folder.getParentFile() != null) {
      folder = folder.getParentFile();
    }
    return folder;
  }

  /** Whether the disk is nearly full, or at its present rate will be within a few more looks. */
  private boolean isDiskFilling() {
    long free = repository.getUsableSpace();
    long taken = Math.max(0, lastFree - free);
    lastFree = free;
    return free < MIN_FREE_BYTES + LOOKS_AHEAD * taken && repository.exists();
  }

  private long sizeOnDisk() {
    long size = 0;
    File[] chunks = repository.listFiles();
    for (File chunk : chunks == null ? new File[0] : chunks) {
      size += chunk.length();
    }
    return size;
  }

  private static Map<String, String> settings(Budget.Detail detail) {
    Map<String, String> settings = JdkEvents.settings(detail);
    if (detail != Budget.Detail.FULL) {
      for (String event : new String[] {"clagent.ClassLoad", "clagent.ClassInit"}) {
        settings.put(event + "#enabled", "true");
        settings.put(event + "#stackTrace", "false");
      }
    }
    return settings;
  }
}
