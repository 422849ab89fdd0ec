package clagent.trace;

import clagent.classes.Namespace;
import clagent.format.event.LoaderClose;
import org.jspecify.annotations.Nullable;

/** A call of a loader's close method. */
final class Closing extends OpenCall {
  private final Namespace namespace;

  Closing(ThreadTrace thread, Namespace namespace) {
    super(thread);
    this.namespace = namespace;
  }

  /** A close that threw may have been refused, which leaves the loader in use. */
  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (thrown == null && !isNested() && !namespace.loader.isClosed()) {
      tracing.census.take(namespace); // It may be collected before the next one.
      tracing.loaders.closed(namespace.loader);
      if (tracing.sink.isOpen()) {
        tracing.sink.add(
            new LoaderClose(
                namespace.loader.ref, Caller.LONG.walk(Caller.pastLoaders()).requester()));
      }
    }
    tracing.jars.closed(namespace);
    return null;
  }

  /** Whether a subclass's close called this one, and may yet throw. */
  private boolean isNested() {
    return parent instanceof Closing outer && outer.namespace == namespace;
  }
}
