package clagent.trace;

import java.clagent.Hook;
import org.jspecify.annotations.Nullable;

/** An open call on a thread's stack. */
class OpenCall extends Hook {
  final ThreadTrace thread;
  final Tracing tracing;
  final @Nullable OpenCall parent;

  /** Whether hooks under this call are the agent's own doing. */
  boolean mutes;

  /** That of the last span directly inside this call. */
  @Nullable Resolution resolution;

  private boolean threw;

  OpenCall(ThreadTrace thread) {
    this.thread = thread;
    this.tracing = thread.tracing;
    this.parent = thread.top;
  }

  /** The hop of a request that this call belongs to, if it is part of looking for that name. */
  @Nullable Hop hop() {
    return null;
  }

  /**
   * The costly part of opening. As a virtual call it is not inlined into every hook, which would
   * cost the JIT more than all the tracing costs the program.
   */
  void begin() {}

  /** Returns a JFR event for the hook to commit, if there is one. */
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    return null;
  }

  @Override
  protected final @Nullable Object end(@Nullable Object result, @Nullable Throwable thrown) {
    thread.top = this;
    mutes = true;
    if (thrown != null) {
      threw = true;
      Failures.left(this, thrown);
    }
    return finish(result, thrown);
  }

  @Override
  protected void leave() {
    thread.top = parent;
    if (threw) {
      thread.setResolution(null); // The instruction may run again, from another caller.
    }
  }
}
