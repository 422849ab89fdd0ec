package clagent.errors;

import clagent.classes.KnownLoader;
import clagent.format.event.ErrorFate;
import clagent.format.event.ErrorFate.Ended;
import clagent.format.event.ErrorMade;
import clagent.hotspot.ThreadFields;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One error at one place, however often it is made there. It holds no class and no loader. */
final class Incident {
  final long id;
  final Mishap mishap;
  final String failure;

  /** The code that met it. */
  final @Nullable Frame site;

  /** The names of the error's class and of its superclasses. */
  final List<String> types = new ArrayList<>();

  final AtomicLong count = new AtomicLong();

  /** When it was first made, by System.nanoTime. */
  final long born = System.nanoTime();

  /** The diagnosis, which only the examining thread touches. */
  @Nullable String summary;

  volatile @Nullable Catch handler;
  volatile long reportedCount = 1;
  volatile Ended ended = Ended.NOTHING;
  volatile @Nullable String endedThread;

  /** Of the last time that its stack was looked at. */
  volatile long threadId;

  volatile long time;
  private volatile WeakReference<Throwable> latest;

  Incident(long id, Mishap mishap, Throwable thrown, String failure, List<Frame> frames) {
    this.id = id;
    this.mishap = mishap;
    this.failure = failure;

    this.latest = new WeakReference<>(thrown);
    int at = Frame.siteIn(frames);
    this.site = at < 0 ? null : frames.get(at);
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
      types.add(type.getName());
    }
  }

  void madeAs(Throwable thrown) {
    latest = new WeakReference<>(thrown);
    threadId = ThreadFields.idOf(Thread.currentThread());
    time = System.nanoTime();
  }

  boolean is(Throwable thrown) {
    return latest.refersTo(thrown);
  }

  /** The loader through which the classes that the error names are seen. */
  @Nullable KnownLoader loader() {
    return mishap.loader() != null || site == null ? mishap.loader() : site.loader();
  }

  ErrorMade made() {
    KnownLoader loader = loader();
    return new ErrorMade(
        id,
        mishap.kind(),
        failure,
        mishap.className(),
        loader == null ? null : loader.ref,
        site == null ? null : site.place());
  }

  ErrorFate fate() {
    reportedCount = count.get();
    return new ErrorFate(id, reportedCount, ended, endedThread);
  }
}
