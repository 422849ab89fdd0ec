package clagent.trace;

import clagent.classes.KnownLoader;
import clagent.count.Totals;
import org.jspecify.annotations.Nullable;

/** A search of one loader's own sources. */
final class Search extends HopCall {
  private final KnownLoader loader;
  private final String name;

  private @Nullable Object timing;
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
      timing = Sink.current().begin(Sink.Kind.FIND);
      started = System.nanoTime();
    }
  }

  @Override
  @Nullable Object finish(@Nullable Object result, @Nullable Throwable thrown) {
    super.finish(result, thrown);
    if (started != 0 || (hop != null && hop.request().defined)) {
      Totals.SHARED.findTime.record(started == 0 ? 0 : System.nanoTime() - started);
      Sink.current().searched(timing, name, loader, result != null);
    }
    return null;
  }
}
