package clagent.jfr;

import clagent.Stderr;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The recording that the agent starts: what it takes, how it stays in budget, how it ends. */
public final class AgentRecording {
  static final String NAME = "cl-agent";

  private final Events events;
  private final Destination destination;
  private final Recording recording;
  private final JfrDisk disk;
  private final File repository;
  private Budget.Detail applied = Budget.Detail.FULL;
  private boolean ended;
  private @Nullable Path written;

  private AgentRecording(Events events, String file, JfrDisk disk) {
    this.disk = disk;
    this.events = events;
    this.recording = new Recording(settings(applied));
    this.destination = new Destination(file);
    recording.setName(NAME);
    events.register(); // After the start, JFR would have to write its metadata a second time.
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
    JfrDisk disk = JfrDisk.usable();
    if (disk == null) {
      return null;
    }
    events.budget.limitTo(Math.min(maxBytes, disk.room()), wake);
    Runnable restoreZone = SparedProperties.lendZone();
    try {
      return new AgentRecording(events, file, disk);
    } finally {
      restoreZone.run();
    }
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
    if (disk.isFilling()) {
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
      disk.release();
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
