package benchmarks.soak;

import benchmarks.programs.Flooded;
import benchmarks.programs.Generator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** What the recording of a flood holds. */
final class Recorded {
  private final Map<String, Long> totals = new HashMap<>();

  /** These three count the generated classes alone. */
  long definitions;

  long inits;
  long enclosedInits;

  /** Failed requests, each folded one counted. */
  long misses;

  long withoutStack;
  boolean startUp;
  boolean lateFailure;

  Recorded(Path file) throws IOException {
    try (RecordingFile events = new RecordingFile(file)) {
      while (events.hasMoreEvents()) {
        add(events.readEvent());
      }
    }
  }

  /** The sum of the totals whose names start so. */
  long total(String prefix) {
    return totals.entrySet().stream()
        .filter(total -> total.getKey().startsWith(prefix))
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  private void add(RecordedEvent event) {
    switch (event.getEventType().getName()) {
      case "clagent.Total" ->
          totals.merge(event.getString("name"), event.getLong("value"), Math::max);
      case "clagent.ClassDefine" -> definitions += isGenerated(event) ? 1 : 0;
      case "clagent.ClassInit" -> addInit(event);
      case "clagent.ClassLoad" -> {
        misses += event.getString("outcome").equals("NOT_FOUND") ? event.getLong("count") : 0;
        withoutStack +=
            event.getStackTrace() == null && !event.getString("cause").equals("REPEAT") ? 1 : 0;
      }
      default -> {}
    }
  }

  private void addInit(RecordedEvent event) {
    String name = event.getString("className");
    withoutStack += event.getStackTrace() == null ? 1 : 0;
    startUp |= name.equals(Flooded.Early.class.getName()) && event.getStackTrace() != null;
    lateFailure |= name.equals(Flooded.Late.class.getName()) && event.getString("failure") != null;
    if (isGenerated(event)) {
      inits++;
      enclosedInits += event.getString("enclosingInit") == null ? 0 : 1;
    }
  }

  private static boolean isGenerated(RecordedEvent event) {
    return event.getString("className").startsWith(Generator.PREFIX);
  }
}
