package clagent.trace;

import org.jspecify.annotations.Nullable;

/** A call that, where it is part of a request, tells its hop what came back. */
class HopCall extends OpenCall {
  final @Nullable Hop hop;

  HopCall(ThreadTrace thread, @Nullable Hop hop) {
    super(thread);
    this.hop = hop;
  }

  @Override
  final @Nullable Hop hop() {
    return hop;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (hop != null) {
      hop.returned(result);
    }
    return null;
  }
}
