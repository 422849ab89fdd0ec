package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.format.event.FindClass;
import org.jspecify.annotations.Nullable;

/** A search of one loader's own sources. */
final class Search extends HopCall {
  private final KnownLoader loader;
  private final String name;

  private @Nullable Object begun;
  private long started;

  private Search(ThreadTrace thread, KnownLoader loader, String name) {
    // A loader may search a sibling's sources directly, without its loadClass.
    super(thread, Hop.reaching(thread, name, loader));
    this.loader = loader;
    this.name = name;
  }

  static @Nullable Search open(ThreadTrace thread, KnownLoader loader, String name) {
    boolean viaSuper =
        thread.top instanceof Search outer && outer.loader == loader && outer.name.equals(name);
    return viaSuper ? null : new Search(thread, loader, name);
  }

  @Override
  void begin() {
    if (hop == null || !hop.request().isRepeat()) {
      begun = tracing.sink.begin(FindClass.class);
      started = System.nanoTime();
    }
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    super.finish(result, thrown);
    if (started == 0 && (hop == null || !hop.request().defined)) {
      return null;
    }
    long end = System.nanoTime();
    long start = started == 0 ? end : started;
    tracing.totals.findTime.record(end - start);
    Object event =
        tracing.sink.end(new FindClass(name, loader.ref, result != null), start, end, begun);
    thread.chargeAgent(end);
    return event;
  }
}
