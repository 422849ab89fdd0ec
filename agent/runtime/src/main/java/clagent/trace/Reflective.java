package clagent.trace;

import org.jspecify.annotations.Nullable;

/** A call that is about to load or initialize a class natively, where no frame will name it. */
final class Reflective extends HopCall {
  /** The class's binary name or, from Class.forName, any text. */
  final String name;

  /** Null for Class.forName. */
  final @Nullable Class<?> type;

  final boolean initializes;

  Reflective(ThreadTrace thread, Class<?> type) {
    super(thread, null);
    this.name = type.getName();
    this.type = type;
    this.initializes = true;
  }

  /** A loader that delegates through Class.forName makes a hop that may never reach Java code. */
  Reflective(ThreadTrace thread, String name, boolean initializes, @Nullable Hop hop) {
    super(thread, hop);
    this.name = name;
    this.type = null;
    this.initializes = initializes;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    super.finish(result, thrown);
    if (initializes && thrown == null && (type != null ? type : result) instanceof Class<?> done) {
      tracing.census.initialized(done);
    }
    return null;
  }
}
