package clagent.generator;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/**
 * One event, as its record spells it.
 *
 * @param columns the fields that are written
 * @param reads an expression for each component, over a FieldReader {@code in} and an {@code event}
 */
record Spelling(
    String record,
    String name,
    Caption caption,
    boolean hasStack,
    List<Column> columns,
    List<String> reads) {

  static Spelling of(TypeElement record) {
    List<Column> columns = new ArrayList<>();
    List<String> reads = new ArrayList<>();
    List<Element> accessors = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      accessors.add(component.getAccessor());
      columns.addAll(Column.of(component.getAccessor()));
      reads.add(Column.read(component.getAccessor()));
    }
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      if (Caption.isOn(method) && !accessors.contains(method)) {
        columns.addAll(Column.of(method));
      }
    }
    return new Spelling(
        record.getSimpleName().toString(),
        record.getAnnotation(Name.class).value(),
        Caption.of(record),
        record.getAnnotation(StackTrace.class) != null,
        columns,
        reads);
  }

  String eventClass() {
    return record + "Event";
  }
}
