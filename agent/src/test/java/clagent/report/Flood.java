package clagent.report;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;

/**
 * A recording in which every event names a new class: the most for a reader to hold. The agent's
 * own event classes load only under the agent, which would take a minute to see this many classes.
 */
final class Flood {
  static final String PREFIX = "com.example.shop.generated.Script";
  private static final int EVENTS_PER_CHUNK = 40_000;

  private Flood() {}

  static Path record(int events, Path directory) throws IOException {
    Path file = directory.resolve("flood.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      for (int i = 0; i < events; i++) {
        new Request(i).commit();
        if (i % EVENTS_PER_CHUNK == EVENTS_PER_CHUNK - 1) {
          endChunk();
        }
      }
      recording.stop();
      recording.dump(file);
    }
    return file;
  }

  /** JFR drops events once its buffers are full, so this waits until they are on disk. */
  private static void endChunk() {
    try (Recording another = new Recording()) {
      another.start();
    }
  }

  @Name("clagent.ClassLoad")
  @StackTrace(false)
  static final class Request extends Event {
    String className;
    String initiatingLoader = "scripts";
    long initiatingLoaderId;
    String definingLoader = "scripts";
    long definingLoaderId;
    String delegationPath = "scripts";
    String delegationHops;
    String outcome = "DEFINED";
    String cause = "REFLECTION";
    String requester = "com.example.Scripts.run:34";
    String onBehalfOf;
    String failure;
    long count = 1;
    long selfTime;
    long spanId;
    long parentSpanId;

    Request(int number) {
      className = PREFIX + number;
      initiatingLoaderId = 3L + number / 100;
      definingLoaderId = initiatingLoaderId;
      delegationHops = initiatingLoaderId + ":0";
      selfTime = number % 1009;
      spanId = number + 1L;
    }
  }
}
