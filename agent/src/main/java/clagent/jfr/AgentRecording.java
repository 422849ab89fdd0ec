package clagent.jfr;

import clagent.Stderr;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TimeZone;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/** The recording that the agent starts: what it takes, how it stays in budget, how it ends. */
public final class AgentRecording {
  static final String NAME = "cl-agent";

  /** JFR ends the JVM where it cannot write, so we stop well before the disk is full. */
  private static final long MIN_FREE_BYTES = 16 << 20;

  private final Events events;
  private final Destination destination;
  private final Recording recording;
  private final File repository;
  private Budget.Detail applied = Budget.Detail.FULL;
  private boolean ended;
  private @Nullable Path written;

  private AgentRecording(Events events, String file) {
    this.events = events;
    this.destination = new Destination(file);
    this.recording = new Recording(settings(applied));
    recording.setName(NAME);
    recording.start();
    this.repository = new File(System.getProperty("jdk.jfr.repository"));
  }

  /**
   * Starts recording, or says why not.
   *
   * @param wake makes the agent's thread call {@link #keepWithinBudget} at once
   */
  public static @Nullable AgentRecording start(
      Events events, String file, long maxBytes, Runnable wake) {
    File temporary = new File(System.getProperty("java.io.tmpdir"));
    long free = temporary.canWrite() ? temporary.getUsableSpace() : 0;
    if (free < 2 * MIN_FREE_BYTES) {
      String why = temporary.canWrite() ? "is full" : "is not a writable directory";
      Stderr.say(
          "no recording: JFR works in " + temporary + ", which " + why + "; set java.io.tmpdir");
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
    if (measure) {
      long size = sizeOnDisk();
      events.budget.measured(size);
      long free = repository.getUsableSpace();
      if (events.budget.isSpent(size) || (free < MIN_FREE_BYTES && repository.exists())) {
        Stderr.say(
            "the recording ends here: "
                + (free < MIN_FREE_BYTES ? "the disk is nearly full" : "maxsize is spent"));
        end();
        return;
      }
    }
    Budget.Detail detail = events.budget.detail();
    if (detail != applied) {
      applied = detail;
      recording.setSettings(settings(detail));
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
