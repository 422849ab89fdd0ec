package clagent.generator;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;

/**
 * The text of the generated classes. They run inside hooks, so they use no reflection and no
 * lambda.
 */
final class Sources {
  private Sources() {}

  static String eventClass(Spelling event) {
    return """
        @Name("%s") %s
        @Category(EventShape.CATEGORY) @StackTrace(%s)%s
        final class %s extends Event {
        %s
          static void fill(Event event, %s fact) {
            %5$s self = (%5$s) event;
        %s  }
        }
        """
        .formatted(
            event.name(),
            event.caption().annotations(),
            event.hasStack(),
            // The one event whose hook makes each chunk of a user's recording whole.
            event.name().equals("clagent.Agent") ? " @Period(\"endChunk\")" : "",
            event.eventClass(),
            each(event.columns(), Sources::field),
            event.record(),
            each(event.columns(), Sources::assignment));
  }

  static String events(List<Spelling> events) {
    return """
        /** Facts as events of the JFR API. */
        public final class FactEvents {
          public static List<Class<? extends Event>> types() {
            return List.of(%s);
          }

          public static Event create(Class<? extends Fact> type) {
        %s    throw new IllegalArgumentException(type.getName());
          }

          /** The event must have been created for this fact's type. */
          public static void fill(Event event, Fact given) {
        %s  }
        }
        """
        .formatted(
            events.stream().map(event -> event.eventClass() + ".class").collect(joining(", ")),
            each(
                events,
                event ->
                    "    if (type == %s.class) return new %s();"
                        .formatted(event.record(), event.eventClass())),
            each(
                events,
                event ->
                    "    if (given instanceof %s fact) %s.fill(event, fact);"
                        .formatted(event.record(), event.eventClass())));
  }

  static String decoder(List<Spelling> events) {
    return """
        /** Recorded events as facts. */
        public final class FactDecoder {
          /** Null for an event that is not one of the agent's own. */
          public static @org.jspecify.annotations.Nullable Fact decode(
              jdk.jfr.consumer.RecordedEvent event, FieldReader in) {
            return switch (event.getEventType().getName()) {
        %s      default -> null;
            };
          }
        }
        """
        .formatted(
            each(
                events,
                event ->
                    "      case \"%s\" -> new %s(%s);"
                        .formatted(
                            event.name(), event.record(), String.join(", ", event.reads()))));
  }

  static String encoder(List<Spelling> events) {
    return """
        /** Facts as the fields of a file's events. */
        public final class FactEncoder {
          /** In the order of the shapes. */
          public static final List<Class<? extends Fact>> TYPES = List.of(%s);

          public static List<EventShape> shapes() {
            return List.of(
        %s);
          }

          /** Writes the fields of a fact, given the place of its type among the types. */
          public static void write(int type, Fact fact, FieldWriter out) {
            switch (type) {
        %s      default -> throw new IllegalArgumentException(fact.getClass().getName());
            }
          }
        %s}
        """
        .formatted(
            events.stream().map(event -> event.record() + ".class").collect(joining(", ")),
            events.stream().map(Sources::shape).collect(joining(",\n")),
            each(
                events,
                event ->
                    "      case %d -> write((%s) fact, out);"
                        .formatted(events.indexOf(event), event.record())),
            each(events, Sources::writer));
  }

  private static String field(Column column) {
    return "  %s %s %s %s;"
        .formatted(
            column.caption().annotations(),
            column.measure().annotation,
            column.storage().type,
            column.name());
  }

  private static String assignment(Column column) {
    String value =
        column.storage() == Column.Storage.TEXT
            ? "Secrets.removeFromOptional(" + column.value() + ")"
            : column.value();
    return "    self." + column.name() + " = " + value + ";";
  }

  private static String shape(Spelling event) {
    return "        new EventShape(\"%s\", %s, List.of(%s))"
        .formatted(
            event.name(),
            event.caption().arguments(),
            event.columns().stream().map(Sources::shape).collect(joining(",")));
  }

  private static String shape(Column column) {
    return "\n            new EventShape.FieldShape(\"%s\", \"%s\", %s, EventShape.Unit.%s)"
        .formatted(
            column.name(), column.storage().type, column.caption().arguments(), column.measure());
  }

  private static String writer(Spelling event) {
    return "\n  private static void write(%s fact, FieldWriter out) {\n%s  }"
        .formatted(
            event.record(),
            each(
                event.columns(),
                column -> "    out." + column.storage().method + "(" + column.value() + ");"));
  }

  private static <T> String each(List<T> items, Function<T, String> line) {
    return items.stream().map(item -> line.apply(item) + "\n").collect(joining());
  }
}
