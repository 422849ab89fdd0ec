package clagent.trace;

import org.jspecify.annotations.Nullable;

/** One loader asking another for the name that it was asked for. */
final class Delegation extends Span {
  private final Hop hop;

  Delegation(ThreadTrace thread, Hop hop) {
    super(thread);
    this.hop = hop;
  }

  @Override
  Hop hop() {
    return hop;
  }

  @Override
  @Nullable Commit finish(@Nullable Object result, @Nullable Throwable thrown) {
    hop.returned(result);
    return null;
  }
}
