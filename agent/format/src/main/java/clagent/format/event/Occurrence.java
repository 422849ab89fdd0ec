package clagent.format.event;

import java.util.List;

/**
 * A fact with what JFR gives every event. Times are nanoseconds, on one clock for a recording.
 *
 * @param stack innermost frame first; empty where the event has none
 */
public record Occurrence<F extends Fact>(
    F fact, long start, long end, ThreadRef thread, List<StackTraceElement> stack) {
  /** A stack is cut at this depth, and then marked as truncated. */
  public static final int MAX_FRAMES = 1000;
}
