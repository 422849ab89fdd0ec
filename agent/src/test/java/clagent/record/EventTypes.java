package clagent.record;

import clagent.format.event.EventShape;
import clagent.format.event.FactEncoder;
import java.util.List;
import java.util.stream.Stream;

/** Our event types, as the format spells them. */
final class EventTypes {
  private EventTypes() {}

  static List<String> declared() {
    return shapes().map(EventShape::name).toList();
  }

  static List<String> fields() {
    return shapes()
        .flatMap(shape -> shape.fields().stream())
        .map(EventShape.FieldShape::name)
        .toList();
  }

  private static Stream<EventShape> shapes() {
    return FactEncoder.shapes().stream().filter(shape -> shape.name().startsWith("clagent."));
  }
}
