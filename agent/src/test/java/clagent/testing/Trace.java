package clagent.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/** A recording's events, in the order they began. */
public record Trace(List<Event> all) {
  public static Trace read(Path recording) {
    try {
      return new Trace(
          RecordingFile.readAllEvents(recording).stream()
              .sorted(Comparator.comparing(RecordedEvent::getStartTime))
              .map(Event::new)
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ours by simple name, such as ClassInit; others' in full, such as jdk.ClassUnload. */
  public Events events(String type) {
    String name = type.contains(".") ? type : "clagent." + type;
    return new Events(name, all.stream().filter(event -> event.type().equals(name)).toList());
  }

  public Events loads(String className) {
    return events("ClassLoad").where("className", className);
  }

  public Events searches(String className) {
    return events("FindClass").where("className", className);
  }

  public Events definitions(String className) {
    return events("ClassDefine").where("className", className);
  }

  public Events inits(String className) {
    return events("ClassInit").where("className", className);
  }

  public Events passives(String className) {
    return events("PassiveReference").where("className", className);
  }

  /** The last word on a class: INITIALIZED, NOT_INITIALIZED or FAILED. */
  public String state(String className) {
    return events("ClassState").where("className", className).last().text("state");
  }

  /** The last value of a total, such as DEFINITIONS; 0 where it was never written. */
  public long total(String name) {
    Events totals = events("Total").where("name", name);
    return totals.list().isEmpty() ? 0 : totals.last().number("value");
  }
}
