package clagent.analysis;

import clagent.format.Version;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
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

  public static Trace read(Path recording) throws BadRecordingException {
    return read(recording, events -> {});
  }

  /** Reads a file or a directory of chunks, telling now and then how many events it has read. */
  public static Trace read(Path recording, LongConsumer progress) throws BadRecordingException {
    try {
      return new TraceReader(progress).read(recording, new Chunks(recording));
    } catch (AccessDeniedException e) {
      throw new BadRecordingException(recording, "no permission for " + e.getFile());
    } catch (IOException e) {
      throw new BadRecordingException(recording, "cannot be read: " + e);
    }
  }

  private Trace read(Path recording, Chunks chunks) throws BadRecordingException {
    try {
      parseCopy(chunks);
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
    trace.warnings.addAll(chunks.warnings());
    trace.warnings.addAll(damage);
    return trace;
  }

  private void parseCopy(Chunks chunks) throws IOException {
    Path copy = Files.createTempFile("cl-agent-", ".jfr");
    copy.toFile().deleteOnExit(); // For Ctrl-C.
    try {
      chunks.copyTo(copy);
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
