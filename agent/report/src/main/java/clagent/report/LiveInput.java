package clagent.report;

import clagent.analysis.BadRecordingException;
import clagent.format.waits.ThreadDump;
import clagent.live.AgentLink;
import clagent.live.Examination;
import clagent.live.Glance;
import clagent.live.LiveJvm;
import clagent.live.SharedFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running JVM as an input. Closing it deletes the heap dump, if one was taken. */
final class LiveInput implements AutoCloseable {
  private final long pid;
  private final Cli cli;
  private final LiveJvm jvm;
  private final ThreadDump threads;
  private final AgentLink agent;
  private @Nullable SharedFolder folder;

  LiveInput(long pid, Cli cli) throws BadRecordingException {
    this.pid = pid;
    this.cli = cli;
    this.jvm = LiveJvm.open(pid);
    this.threads = jvm.threads();
    this.agent = AgentLink.in(threads);
  }

  /** A number that names no file is a pid; null where there is none. */
  static @Nullable Long pidIn(List<Path> typed) throws Refusal {
    List<Path> pids =
        typed.stream().filter(p -> p.toString().matches("\\d{1,18}") && !Files.exists(p)).toList();
    if (!pids.isEmpty() && typed.size() > 1) {
      throw new Refusal(pids.get(0) + " is no file; give a pid alone, with no other input");
    }
    return pids.isEmpty() ? null : Long.valueOf(pids.get(0).toString());
  }

  /** The agent's recording, brought up to date; null where there is none. */
  @Nullable Path recording() throws BadRecordingException {
    Path file = agent.file(jvm);
    if (file != null && !AgentLink.update(jvm, file)) {
      cli.say("the agent could not be asked for the latest; the recording may lag by some seconds");
    }
    return file;
  }

  Path requireRecording() throws BadRecordingException, Refusal {
    Path file = recording();
    if (file == null) {
      throw new Refusal(jvm.name() + " has no recording. " + more());
    }
    return file;
  }

  Glance glance() throws BadRecordingException {
    return Examination.of(jvm, threads);
  }

  Path dumpHeap() throws BadRecordingException, IOException {
    cli.say(
        jvm.name()
            + " will pause for a full collection and a heap dump, some seconds for each gigabyte;"
            + " the dump is private, and deleted afterwards");
    SharedFolder shared = new SharedFolder(jvm);
    folder = shared;
    shared.handOver();
    return jvm.dumpHeap(shared);
  }

  /** What more can be had, and how. */
  String more() {
    return agent.tracing()
        ? "Its agent writes no file, as with file=none; restart it with one for the full report."
        : "`attach %d` would list each class with its jar and state, and tell from then on who loads and initializes which, why, and at what cost."
            .formatted(pid);
  }

  @Override
  public void close() {
    if (folder != null) {
      folder.close();
    }
  }
}
