package clagent.generator;

import javax.lang.model.element.Element;
import jdk.jfr.Description;
import jdk.jfr.Label;

/** What Mission Control shows for an event type or a field. */
record Caption(String label, String description) {
  static boolean isOn(Element element) {
    return element.getAnnotation(Label.class) != null;
  }

  static Caption of(Element element) {
    Label label = element.getAnnotation(Label.class);
    Description description = element.getAnnotation(Description.class);
    if (label == null || description == null) {
      throw new IllegalArgumentException(
          element + " in " + element.getEnclosingElement() + " needs a @Label and a @Description");
    }
    return new Caption(label.value(), description.value());
  }

  String annotations() {
    return "@Label(%s) @Description(%s)".formatted(literal(label), literal(description));
  }

  String arguments() {
    return literal(label) + ", " + literal(description);
  }

  private static String literal(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
