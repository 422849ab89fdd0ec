package clagent.trace;

import clagent.classes.Loader;
import clagent.count.Totals;
import org.jspecify.annotations.Nullable;

/** A search of one loader's own sources. */
final class Search extends Span {
  private final Loader loader;
  private final String name;
  private final @Nullable Hop hop;
  private @Nullable Object timing;
  private long started;

  private Search(ThreadTrace thread, Loader loader, String name) {
    super(thread);
    this.loader = loader;
    this.name = name;
    Hop current = Hop.current(thread, name);
    // A loader may search a sibling's sources directly, without its loadClass.
    this.hop = current == null || current.loader() == loader ? current : current.next(loader);
  }

  static @Nullable Search open(ThreadTrace thread, Loader loader, String name) {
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
  @Nullable Hop hop() {
    return hop;
  }

  @Override
  @Nullable Commit finish(@Nullable Object result, @Nullable Throwable thrown) {
    if (hop != null) {
      hop.returned(result);
    }
    if (started != 0 || (hop != null && hop.request().defined)) {
      Totals.FIND_TIME.record(started == 0 ? 0 : System.nanoTime() - started);
      Sink.current().searched(timing, name, loader, result != null);
    }
    return null;
  }
}
