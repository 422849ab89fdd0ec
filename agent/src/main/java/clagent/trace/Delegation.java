package clagent.trace;

import org.jspecify.annotations.Nullable;

/** One loader asking another for the name that it was asked for, or a call that may be that. */
class Delegation extends Span {
  final @Nullable Hop hop;

  Delegation(ThreadTrace thread, @Nullable Hop hop) {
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
