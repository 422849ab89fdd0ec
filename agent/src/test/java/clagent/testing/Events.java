package clagent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A selection of events, which says what it was when an assertion fails. */
public record Events(String description, List<Event> list) implements Iterable<Event> {
  /** Values are compared as text, so that an int matches a long and an enum its name. */
  public Events where(String field, @Nullable Object value) {
    return matching(field + "=" + value, event -> event.text(field).equals(Event.textOf(value)));
  }

  public Events whereStarts(String field, String prefix) {
    return matching(field + "=" + prefix + "*", event -> event.text(field).startsWith(prefix));
  }

  public Events matching(String what, Predicate<Event> test) {
    return new Events(description + " " + what, list.stream().filter(test).toList());
  }

  /** Asserts that there is exactly one. */
  public Event single() {
    assertThat(list).as(description).hasSize(1);
    return list.get(0);
  }

  public Event first() {
    assertThat(list).as(description).isNotEmpty();
    return list.get(0);
  }

  public Event last() {
    assertThat(list).as(description).isNotEmpty();
    return list.get(list.size() - 1);
  }

  public List<String> texts(String field) {
    return list.stream().map(event -> event.text(field)).toList();
  }

  public long sum(String field) {
    return list.stream().mapToLong(event -> event.number(field)).sum();
  }

  @Override
  public Iterator<Event> iterator() {
    return list.iterator();
  }
}
