package clagent.report;

import java.io.IOException;
import java.nio.file.Path;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;

/**
 * Recordings in which every event names a new class: the most for a reader to hold. The agent's own
 * event classes load only under the agent, which would take a minute to see this many classes.
 */
enum Flood {
  LOADS,
  MISSES,
  DEFINITIONS;

  static final String PREFIX = "com.example.shop.generated.Script";

  Path record(int events, Path directory) throws IOException {
    Path file = directory.resolve(this + ".jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      for (int i = 0; i < events; i++) {
        (this == DEFINITIONS ? new Definition(i) : new Request(i, this == LOADS)).commit();
      }
      recording.stop();
      recording.dump(file);
    }
    return file;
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
    String outcome;
    String cause = "REFLECTION";
    String requester = "com.example.Scripts.run:34";
    String onBehalfOf;
    String failure;
    long count = 1;
    long selfTime;
    long spanId;
    long parentSpanId;

    Request(int number, boolean found) {
      className = PREFIX + number;
      initiatingLoaderId = 3 + number / 100;
      definingLoaderId = found ? initiatingLoaderId : -1;
      delegationHops = initiatingLoaderId + ":0";
      outcome = found ? "DEFINED" : "NOT_FOUND";
      selfTime = number % 1009;
      spanId = number + 1L;
    }
  }

  @Name("clagent.ClassDefine")
  @StackTrace(false)
  static final class Definition extends Event {
    String className;
    String loader = "scripts";
    long loaderId;
    String source = "generated";
    String sourceKind = "GENERATED";
    int size = 500;
    long checksum;
    boolean hidden;
    boolean inScope = true;
    boolean hasInitializer;
    boolean requested;
    String requester = "com.example.Scripts.compile:12";
    String untraced;
    String failure;

    Definition(int number) {
      className = PREFIX + number;
      loaderId = 3 + number / 100;
    }
  }
}
