package clagent.format.event;

import org.jspecify.annotations.Nullable;

/** Takes the fields of a fact, in the order of its {@link EventShape}. */
public interface FieldWriter {
  void text(@Nullable String value);

  void number(long value);

  void flag(boolean value);

  void jdkClass(JdkClass value);

  void jdkLoader(@Nullable JdkLoader value);
}
