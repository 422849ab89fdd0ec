package clagent.format.event;

import java.util.HashMap;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * Reads the fields of recorded events. Equal values share one object, which keeps a large trace
 * small. A field that an earlier release did not write reads as null, 0 or false.
 */
public final class FieldReader {
  private final Map<String, String> texts = new HashMap<>();
  private final Map<Long, LoaderRef> loaders = new HashMap<>();

  public String shared(String text) {
    String known = texts.putIfAbsent(text, text);
    return known == null ? text : known;
  }

  @Nullable String optionalText(RecordedEvent event, String field) {
    return value(event, field) instanceof String text && !text.isEmpty() ? shared(text) : null;
  }

  String text(RecordedEvent event, String field) {
    return value(event, field) instanceof String text ? shared(text) : "";
  }

  long number(RecordedEvent event, String field) {
    return value(event, field) instanceof Number number ? number.longValue() : 0;
  }

  boolean flag(RecordedEvent event, String field) {
    return value(event, field) instanceof Boolean flag && flag;
  }

  LoaderRef loader(RecordedEvent event, String field, String idField) {
    return loaders.computeIfAbsent(
        number(event, idField), id -> new LoaderRef(text(event, field), id));
  }

  @Nullable LoaderRef optionalLoader(RecordedEvent event, String field, String idField) {
    return !event.hasField(idField) || number(event, idField) == LoaderRef.NONE
        ? null
        : loader(event, field, idField);
  }

  private static @Nullable Object value(RecordedEvent event, String field) {
    try {
      return event.getValue(field);
    } catch (IllegalArgumentException absent) { // Asking first would search the fields twice.
      return null;
    }
  }
}
