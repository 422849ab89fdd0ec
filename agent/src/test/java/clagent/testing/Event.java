package clagent.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.Set;
import jdk.jfr.ValueDescriptor;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/** One recorded event. */
public record Event(RecordedEvent recorded) {
  private static final Set<String> BULKY = Set.of("startTime", "eventThread", "stackTrace");

  public String type() {
    return recorded.getEventType().getName();
  }

  /** Any field as text; empty where it is null. */
  public String text(String field) {
    return textOf(recorded.getValue(field));
  }

  public long number(String field) {
    return recorded.getLong(field);
  }

  public String thread() {
    return recorded.getThread().getJavaName();
  }

  /** Asserts a field's value, compared as text. */
  public Event has(String field, @Nullable Object value) {
    assertThat(text(field)).as("%s of %s", field, this).isEqualTo(textOf(value));
    return this;
  }

  /** Asserts that a field holds these pieces, in this order. */
  public Event mentions(String field, String... pieces) {
    assertThat(text(field)).as("%s of %s", field, this).containsSubsequence(pieces);
    return this;
  }

  static String textOf(@Nullable Object value) {
    return Objects.toString(value, "");
  }

  @Override
  public String toString() {
    return recorded.getFields().stream()
        .map(ValueDescriptor::getName)
        .filter(field -> !BULKY.contains(field) && !text(field).isEmpty())
        .map(field -> field + "=" + text(field))
        .collect(joining(", ", type() + "{", "}"));
  }
}
