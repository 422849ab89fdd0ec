package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.Tally;
import clagent.format.event.ClassInit;
import clagent.format.event.FindClass;
import clagent.format.event.LoaderRef;
import clagent.format.jfr.ChunkWriter;
import clagent.sink.Sink;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The writer by itself, on destinations and floods that a forked JVM could not be given. */
class RecorderTest {
  private static final LoaderRef LOADER = new LoaderRef("app", 2);

  @TempDir Path directory;
  private final Totals totals = new Totals();

  @Test
  void aDestinationThatHangsCostsEventsAndHoldsNoOneUp() {
    Semaphore answers = new Semaphore(0);
    Recorder recorder =
        start(
            new Destination(file().toString()) {
              @Override
              boolean append(long chunkAt, ChunkWriter.Flush flush) {
                answers.acquireUninterruptibly();
                answers.release();
                return super.append(chunkAt, flush);
              }
            },
            256 << 20);
    Sink sink = new Recordings(recorder);
    int events = 20_000;
    for (int i = 0; i < events; i++) {
      sink.add(new FindClass(i + "x".repeat(4000), LOADER, false));
    }
    sink.add(failure("Late", "after the flood"));
    assertThat(recorder.finish()).as("the exit gives up").isNull();

    answers.release();
    assertThat(recorder.finish()).isNotNull();
    Trace trace = Trace.read(file());
    trace.inits("Late").single();
    assertThat(totals.total(Tally.DROPPED_EVENTS))
        .isPositive()
        .isEqualTo(events - trace.events("FindClass").list().size());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void whateverComesTheFileKeepsItsStartAndTheLatestFaultOfEachKind(int seed) throws IOException {
    Random random = new Random(seed);
    Recorder recorder = start(new Destination(file().toString()), 1 << 20);
    Sink sink = new Recordings(recorder);
    sink.add(failure("First", "at the start"));
    int events = 30_000;
    for (int i = 0; i < events; i++) {
      String text =
          i
              + "\u00e9"
                  .repeat(
                      random.nextInt(2000) == 0 ? random.nextInt(150_000) : random.nextInt(100));
      sink.add(
          i == events / 2
              ? failure("Rare", "once")
              : random.nextBoolean()
                  ? failure("Flood" + i, i + " of many")
                  : new FindClass(text, LOADER, false));
      assertThat(file().toFile().length()).isLessThanOrEqualTo(1 << 20);
    }
    sink.add(failure("Flood" + events, "0 of many"));
    recorder.finish();

    Trace trace = Trace.read(file());
    List.of("First", "Rare", "Flood" + events).forEach(name -> trace.inits(name).single());
    assertThat(Files.size(file())).isLessThanOrEqualTo(1 << 20);
    assertThat(totals.total(Tally.DROPPED_EVENTS))
        .isGreaterThanOrEqualTo(
            events
                + 2L
                - trace.events("FindClass").list().size()
                - trace.events("ClassInit").list().size());
  }

  private Path file() {
    return directory.resolve("run.jfr");
  }

  private Recorder start(Destination destination, long maxBytes) {
    Recorder recorder = new Recorder(destination, maxBytes, totals);
    recorder.start();
    return recorder;
  }

  private static ClassInit failure(String className, String failure) {
    return new ClassInit(
        className, LOADER, Cause.NEW, null, null, null, true, false, failure, null, 0, 0, 0, 0, 0,
        0);
  }
}
