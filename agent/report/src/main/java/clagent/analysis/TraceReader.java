package clagent.analysis;

import clagent.format.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import jdk.jfr.consumer.RecordingFile;

/** Streams a recording into a {@link Trace}: as much of it as can be read. */
public final class TraceReader {
  private static final int PROGRESS_STEP = 50_000;

  private final TraceBuilder builder = new TraceBuilder();
  private final EventDecoder decoder = new EventDecoder(builder);
  private final List<String> damage = new ArrayList<>();
  private final LongConsumer progress;

  private TraceReader(LongConsumer progress) {
    this.progress = progress;
  }

  /** Reads a plain file that holds one run. */
  public static Trace read(Path recording) throws BadRecordingException {
    var finder = new RunFinder();
    try {
      finder.add(recording.toString(), recording);
    } catch (IOException e) {
      throw new BadRecordingException(recording.toString(), e);
    }
    List<Run> runs = finder.runs();
    if (runs.size() > 1) {
      throw new BadRecordingException(recording.toString(), "holds several runs");
    }
    return read(runs.get(0), events -> {});
  }

  /** Tells now and then how many events it has read. */
  public static Trace read(Run run, LongConsumer progress) throws BadRecordingException {
    if (run.fault != null) {
      throw run.fault;
    }
    return new TraceReader(progress).read(run);
  }

  private Trace read(Run run) throws BadRecordingException {
    String recording = run.name();
    try {
      parseCopy(run);
    } catch (IOException e) {
      String directory = System.getProperty("java.io.tmpdir");
      throw new BadRecordingException(
          recording,
          "cannot be copied to " + directory + " for reading (" + e + "); set java.io.tmpdir");
    }
    if (builder.isEmpty()) {
      throw new BadRecordingException(
          recording,
          damage.isEmpty()
              ? "holds no cl-agent events; record with -javaagent:cl-agent.jar"
              : "too damaged to read");
    }
    Trace trace = builder.build();
    if (trace.agent != null && trace.agent.format() > Version.FORMAT) {
      throw new BadRecordingException(
          recording, "written by cl-agent " + trace.agent.version() + "; read it with that jar");
    }
    trace.warnings.addAll(run.warnings(trace.agent != null && trace.agent.ended()));
    trace.warnings.addAll(damage);
    return trace;
  }

  private void parseCopy(Run run) throws IOException {
    Path copy = Files.createTempFile("cl-agent-", ".jfr");
    copy.toFile().deleteOnExit(); // For Ctrl-C.
    try {
      run.copyTo(copy);
      parse(copy);
    } finally {
      Files.delete(copy);
    }
  }

  private void parse(Path file) {
    long events = 0;
    try (RecordingFile in = new RecordingFile(file)) {
      while (in.hasMoreEvents()) {
        decoder.add(in.readEvent());
        if (++events % PROGRESS_STEP == 0) {
          progress.accept(events);
        }
      }
    } catch (IOException | RuntimeException | InternalError | StackOverflowError e) {
      // The JDK's parser throws all of these at damaged bytes.
      damage.add(
          "The recording is damaged after " + Words.count(events, "event") + " (" + e + ").");
    }
  }
}
