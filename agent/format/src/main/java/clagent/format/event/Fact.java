package clagent.format.event;

import org.jspecify.annotations.Nullable;

/**
 * What one event says. To add an event, write a record that implements this, with JFR's {@code
 * Name}, {@code Label} and {@code Description}. A component is a string, a number, a boolean, an
 * enum or a {@link LoaderRef}. A labelled method is a field that is written and not read back.
 */
public interface Fact {
  /**
   * Null for an ordinary event. A full recording keeps room for the latest faults, and shares it
   * among their kinds, which this text tells apart. Its digits are ignored.
   */
  default @Nullable String fault() {
    return null;
  }

  /** Whether the agent's own file gives it the stack of its thread. */
  default boolean hasStack() {
    return false;
  }
}
