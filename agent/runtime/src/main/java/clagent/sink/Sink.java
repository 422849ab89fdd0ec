package clagent.sink;

import clagent.format.event.Fact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes every fact that is recorded, from any thread. No method waits for a file. */
public interface Sink {
  /** How many recordings have begun. One that begins has missed what was said before. */
  int recordings();

  /** While no recording runs, evidence is not worth gathering. */
  boolean isOpen();

  /** A fact of this instant and thread. */
  void add(Fact fact);

  /** A fact that was added before, for the recordings that have begun since. */
  void repeat(Fact fact);

  /** Begins a span, and returns what {@link #end} needs to end it in a user's recording. */
  @Nullable Object begin(Class<? extends Fact> type);

  /**
   * Ends a span of this thread, timed by System.nanoTime. Returns a JFR event for the hook to
   * commit, if a user is recording: JFR takes the stack of whoever commits.
   */
  default @Nullable Object end(Fact fact, long start, long end, @Nullable Object begun) {
    return end(fact, start, end, begun, List.of());
  }

  /**
   * The same with a stack from {@link Stacks}. Given an empty one, it takes its own if it needs
   * one.
   */
  @Nullable Object end(
      Fact fact, long start, long end, @Nullable Object begun, List<StackTraceElement> stack);

  /** Whether a span's stack would be recorded. */
  boolean takesStacks();
}
