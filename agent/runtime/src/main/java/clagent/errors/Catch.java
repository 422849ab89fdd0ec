package clagent.errors;

import clagent.format.event.ErrorHandler;
import clagent.format.event.ErrorHandler.Action;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where an error's way up the stack ends.
 *
 * @param lines those of the handler's own code
 */
record Catch(
    Action action,
    @Nullable Frame frame,
    @Nullable String caught,
    Set<Integer> lines,
    boolean expected) {
  static Catch none(Action action, @Nullable Frame frame) {
    return new Catch(action, frame, null, Set.of(), false);
  }

  ErrorHandler of(Incident incident) {
    return new ErrorHandler(
        incident.id, action, frame == null ? null : frame.place(), caught, expected);
  }

  /**
   * Whether a call of System.exit comes from the handler; or, after a surprise, from its method.
   */
  boolean ledTo(List<Frame> exit) {
    for (Frame calling : exit) {
      if (frame != null && caught != null && calling.is(frame.className(), frame.method())) {
        return !expected || lines.contains(calling.element().getLineNumber());
      }
    }
    return false;
  }
}
