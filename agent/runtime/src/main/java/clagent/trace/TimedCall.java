package clagent.trace;

import clagent.format.Cause;
import clagent.format.Tally;
import clagent.format.event.ClassLoad;
import clagent.format.event.Fact;
import clagent.hotspot.JvmCounters;
import clagent.sink.Stacks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A span: a request or an initialization. Its self time leaves out nested spans and the agent's own
 * work.
 */
abstract class TimedCall extends OpenCall {
  public final Thread owner = Thread.currentThread();
  private @Nullable TimedCall enclosing;
  private @Nullable Object begun;
  private List<StackTraceElement> stack = List.of();
  private long id;
  private long entered;
  private long stopped;
  private long leftOut;

  /** The JVM's pauses in this span once it has stopped, and those in the spans nested in it. */
  private long paused;

  private long pausedInNested;
  long started;

  TimedCall(ThreadTrace thread) {
    super(thread);
  }

  static @Nullable TimedCall around(@Nullable OpenCall innermost) {
    OpenCall call = innermost;
    while (call != null && !(call instanceof TimedCall)) {
      call = call.parent;
    }
    return (TimedCall) call;
  }

  public final long startedAt() {
    return started;
  }

  public final long ageNanos() {
    return System.nanoTime() - started;
  }

  /**
   * Starts the clock, for a hook that was entered at the given time.
   *
   * @param caller null where the stack was not walked
   * @param follows whether this is linking or initializing, which follow the load of their class
   */
  final void start(
      Class<? extends Fact> type, long enteredAt, @Nullable Caller caller, boolean follows) {
    entered = enteredAt;
    begun = tracing.sink.begin(type);
    if (!(parent instanceof Defining) && tracing.sink.takesStacks()) {
      stack = caller != null && follows ? caller.sharedStack(thread) : stack;
      if (stack.isEmpty()) {
        stack = Stacks.of(new Throwable());
        thread.setResolution(caller == null ? null : caller.resolution(thread, stack));
      }
    }
    paused = JvmCounters.pausedNanos();
    startRepeat();
  }

  /** Starts the clock alone, for a request that is likely to be folded. */
  final void startRepeat() {
    enclosing = around(parent);
    started = System.nanoTime();
  }

  /** Stops the clock, and returns the nanoseconds since it started. */
  final long stop() {
    if (started == 0) {
      return 0;
    }
    stopped = System.nanoTime();
    paused = entered == 0 ? 0 : JvmCounters.pausedNanos() - paused;
    return stopped - started;
  }

  /**
   * For another thread to read, racily: its self time so far, or -1 while a span is open inside it.
   */
  public final long selfNanosSoFar() {
    return around(thread.top) == this ? ageNanos() - leftOut : -1;
  }

  final void leaveOut(long nanos) {
    leftOut += nanos;
  }

  final long selfNanos() {
    return Math.max(0, stopped - started - leftOut);
  }

  final long pauseNanos() {
    return Math.max(0, Math.min(paused - pausedInNested, selfNanos()));
  }

  final long id() {
    if (id == 0) {
      id = tracing.spanIds.incrementAndGet();
    }
    return id;
  }

  final long parentId() {
    return enclosing == null ? 0 : enclosing.id();
  }

  final @Nullable Object record(Fact fact) {
    long end = started == 0 ? System.nanoTime() : stopped;
    boolean supertype = fact instanceof ClassLoad load && load.cause() == Cause.SUPERTYPE;
    return tracing.sink.end(
        fact, started == 0 ? end : started, end, begun, supertype ? stackOfServed() : stack);
  }

  /**
   * A supertype's own stack would add only its loader's frames, and taking one is the dearest step.
   */
  private List<StackTraceElement> stackOfServed() {
    TimedCall request = this;
    while (request.stack.isEmpty()
        && request.parent instanceof Defining defining
        && defining.isRequested()
        && request.enclosing != null) {
      request = request.enclosing;
    }
    return request.stack;
  }

  @Override
  protected final void leave() {
    super.leave();
    settle();
  }

  /** Takes this span's time out of the enclosing one's self time. */
  final void settle() {
    long whole = stopped - started;
    if (entered != 0 && stopped != 0) {
      long overhead = System.nanoTime() - entered - whole;
      tracing.totals.add(Tally.AGENT_NANOS, overhead);
      whole += overhead;
    }
    if (enclosing != null && stopped != 0) {
      enclosing.leftOut += whole;
      enclosing.pausedInNested += paused;
    }
  }
}
