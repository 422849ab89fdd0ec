package clagent.trace;

import org.jspecify.annotations.Nullable;

/** A call that is about to load or initialize a class natively, where no frame will name it. */
final class Reflective extends Span {
  /** The class's binary name or, from Class.forName, any text. */
  final String name;

  /** Null for Class.forName. */
  final @Nullable Class<?> type;

  final boolean initializes;
  private final @Nullable Hop hop;

  Reflective(ThreadTrace thread, Class<?> type) {
    super(thread);
    this.name = type.getName();
    this.type = type;
    this.initializes = true;
    this.hop = null;
  }

  /** A loader that delegates through Class.forName makes a hop that may never reach Java code. */
  Reflective(ThreadTrace thread, String name, boolean initializes, @Nullable Hop hop) {
    super(thread);
    this.name = name;
    this.type = null;
    this.initializes = initializes;
    this.hop = hop;
  }

  @Override
  @Nullable Hop hop() {
    return hop;
  }

  @Override
  @Nullable Commit finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (hop != null) {
      hop.returned(result);
    }
    if (initializes && thrown == null && (type != null ? type : result) instanceof Class<?> done) {
      Census.initialized(done);
    }
    return null;
  }
}
