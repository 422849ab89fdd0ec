package clagent.trace;

import org.jspecify.annotations.Nullable;

/** A call that, where it is part of a request, tells its hop what came back. */
class HopSpan extends Span {
  final @Nullable Hop hop;

  HopSpan(ThreadTrace thread, @Nullable Hop hop) {
    super(thread);
    this.hop = hop;
  }

  @Override
  final @Nullable Hop hop() {
    return hop;
  }

  @Override
  @Nullable Commit finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (hop != null) {
      hop.returned(result);
    }
    return null;
  }
}
