package clagent.format.jfr;

import clagent.format.event.EventShape;
import clagent.format.event.FactEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The description of every type, which each chunk carries: a table of strings, then a tree. */
final class Metadata {
  static final Bytes BYTES = encode();

  private static final class Element {
    final String name;
    final List<String> attributes = new ArrayList<>();
    final List<Element> children = new ArrayList<>();

    Element(String name) {
      this.name = name;
    }

    Element set(String key, Object value) {
      attributes.add(key);
      attributes.add(value.toString());
      return this;
    }

    Element add(String childName) {
      Element child = new Element(childName);
      children.add(child);
      return child;
    }

    Element annotate(JfrType annotation, String key, String value) {
      add("annotation").set("class", annotation.id()).set(key, value);
      return this;
    }

    Element caption(String label, String description) {
      return annotate(JfrType.LABEL, "value", label)
          .annotate(JfrType.DESCRIPTION, "value", description);
    }

    Element field(String fieldName, JfrType type, boolean pooled) {
      Element field = add("field").set("name", fieldName).set("class", type.id());
      return pooled ? field.set("constantPool", true) : field;
    }
  }

  private final Map<String, Integer> strings = new LinkedHashMap<>(1024);
  private final Bytes tree = new Bytes();

  private Metadata() {}

  private static Bytes encode() {
    Element root = new Element("root");
    Element types = root.add("metadata");
    for (JfrType type : JfrType.values()) {
      describe(type, types.add("class"));
    }
    int id = JfrType.FIRST_EVENT_ID;
    for (EventShape shape : FactEncoder.shapes()) {
      describe(shape, types.add("class").set("id", id++));
    }
    // Asking for the time zone would settle it before the program can.
    root.add("region").set("locale", "en").set("gmtOffset", 0);

    Metadata metadata = new Metadata();
    metadata.write(root);
    Bytes all = new Bytes().number(metadata.strings.size());
    for (String text : metadata.strings.keySet()) {
      all.string(text);
    }
    return all.append(metadata.tree, metadata.tree.size());
  }

  private static void describe(JfrType type, Element element) {
    element.set("name", type.jfrName).set("id", type.id());
    if (type.isAnnotation()) {
      element.set("superType", "java.lang.annotation.Annotation");
    }
    if (type.isWrapper()) {
      element.set("simpleType", true);
    }
    if (type.isUnit()) {
      element.add("annotation").set("class", JfrType.CONTENT_TYPE.id());
    }
    for (String spelled : type.fields) {
      List<String> words = List.of(spelled.split(" "));
      for (JfrType fieldType : JfrType.values()) { // valueOf would use reflection.
        if (fieldType.name().equals(words.get(1))) {
          Element field = element.field(words.get(0), fieldType, words.contains("pooled"));
          if (words.contains("list")) {
            field.set("dimension", 1);
          }
        }
      }
    }
  }

  private static void describe(EventShape shape, Element event) {
    event
        .set("name", shape.name())
        .set("superType", "jdk.jfr.Event")
        .caption(shape.label(), shape.description());
    event.annotate(
        JfrType.CATEGORY,
        "value-0",
        shape.name().startsWith("jdk.") ? "Java Virtual Machine" : EventShape.CATEGORY);
    event
        .field("startTime", JfrType.LONG, false)
        .annotate(JfrType.LABEL, "value", "Start Time")
        .annotate(JfrType.TIMESTAMP, "value", "TICKS");
    event
        .field("duration", JfrType.LONG, false)
        .annotate(JfrType.LABEL, "value", "Duration")
        .annotate(JfrType.TIMESPAN, "value", "TICKS");
    event.field("eventThread", JfrType.THREAD, true).caption("Event Thread", "Where it happened");
    event
        .field("stackTrace", JfrType.STACK, true)
        .caption("Stack Trace", "How its thread came there");
    for (EventShape.FieldShape field : shape.fields()) {
      JfrType type = JfrType.named(field.type());
      Element element =
          event
              .field(field.name(), type, type.fields.length > 0)
              .caption(field.label(), field.description());
      if (field.unit() != EventShape.Unit.NONE) {
        element.annotate(annotationOf(field.unit()), "value", field.unit().name());
      }
    }
  }

  private static JfrType annotationOf(EventShape.Unit unit) {
    return unit == EventShape.Unit.BYTES
        ? JfrType.DATA_AMOUNT
        : unit == EventShape.Unit.NANOSECONDS ? JfrType.TIMESPAN : JfrType.TIMESTAMP;
  }

  private void write(Element element) {
    write(element.name);
    tree.number(element.attributes.size() / 2);
    for (String text : element.attributes) {
      write(text);
    }
    tree.number(element.children.size());
    for (Element child : element.children) {
      write(child);
    }
  }

  private void write(String text) {
    Integer known = strings.putIfAbsent(text, strings.size());
    tree.number(known != null ? known : strings.size() - 1);
  }
}
