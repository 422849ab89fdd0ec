package clagent.trace;

import clagent.classes.Namespace;
import clagent.jars.Jars;
import org.jspecify.annotations.Nullable;

/** A call of a loader's close method. */
final class Closing extends OpenCall {
  private final Namespace namespace;

  Closing(ThreadTrace thread, Namespace namespace) {
    super(thread);
    this.namespace = namespace;
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (!namespace.loader.closed) {
      namespace.loader.closed = true;
      Census.take(namespace); // It may be collected before the next one.
      Sink.current().loader(namespace.loader, Sink.Change.CLOSED);
      Jars.closed(namespace.loader);
    }
    return null;
  }
}
