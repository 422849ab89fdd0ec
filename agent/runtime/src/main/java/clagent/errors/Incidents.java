package clagent.errors;

import clagent.Worker;
import clagent.classes.Loaders;
import clagent.count.Totals;
import clagent.format.ErrorKind;
import clagent.format.Tally;
import clagent.format.event.ErrorFate.Ended;
import clagent.format.event.ErrorHandler;
import clagent.hotspot.ThreadFields;
import clagent.hotspot.ThrowableFields;
import clagent.jars.Jars;
import clagent.sink.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Records each error once for each place where it is made, and counts the rest. It is made when the
 * first error is, in a hook, so it has no static initializer to fail there.
 */
public final class Incidents {
  private static final int MAX_INCIDENTS = 4096;

  /** One line that misses name after name must leave room for the others. */
  private static final int MAX_PER_SITE = 128;

  /** So many errors of one text have their stack looked at, and then one in each period. */
  private static final int FREE_LOOKS = 32;

  private static final long LOOK_NANOS = 20_000_000;

  /**
   * A full table starts afresh this often, so that a flood does not end the recording of errors.
   */
  private static final long RENEWAL_NANOS = 10_000_000_000L;

  /** The errors of one text. Racy, as it only paces the looks. */
  private static final class Series {
    int looks;
    long lastLook;

    /** Null where the last one was not ours. */
    volatile @Nullable Incident last;
  }

  /** The errors that are made on one line. */
  private static final class Crowd {
    final AtomicInteger size = new AtomicInteger();
    volatile @Nullable Incident last;
  }

  private final Sink sink;
  private final Totals totals;
  private final Loaders loaders;
  private final Jars jars;
  private final StackWalker walker;
  private final Examiner examiner;
  private final AtomicLong ids = new AtomicLong();
  private final Map<String, Series> byText = new ConcurrentHashMap<>();
  private final Map<String, Crowd> bySite = new ConcurrentHashMap<>();
  private final Map<String, Incident> byStack = new ConcurrentHashMap<>();
  private volatile long renewed = System.nanoTime();
  private volatile int recordings;

  /** The walker must keep classes and show the frames of reflection. */
  public Incidents(Sink sink, Totals totals, Loaders loaders, Jars jars, StackWalker walker) {
    this.walker = walker;
    this.sink = sink;
    this.totals = totals;
    this.loaders = loaders;
    this.jars = jars;
    this.examiner = new Examiner(sink, loaders, jars);
    this.recordings = sink.recordings();
  }

  /** Counts an error whose text has come too often to look at its stack; false for any other. */
  public boolean countsAsRepeat(Mishap mishap) {
    Series series = byText.get(mishap.text());
    if (series == null
        || series.looks < FREE_LOOKS
        || System.nanoTime() - series.lastLook > LOOK_NANOS) {
      return false;
    }
    Incident last = series.last;
    if (last != null) {
      totals.errors(mishap.kind()).increment();
      count(last);
    }
    return true;
  }

  /** Records an error with the stack of this thread. */
  public void record(Mishap mishap, Throwable thrown, String failure) {
    record(mishap, thrown, failure, Walk.here(walker, loaders));
  }

  /** Records one that was not when it was made, and that is ending this thread. */
  public void recordLate(Mishap mishap, Throwable thrown, String failure, Ended ended) {
    List<Frame> frames = new ArrayList<>();
    for (StackTraceElement element : ThrowableFields.stackOf(thrown)) {
      frames.add(Frame.unwound(element));
    }
    Incident incident = enter(mishap, thrown, failure, frames, true);
    if (incident != null) {
      incident.madeAs(thrown);
      if (mishap.kind() == ErrorKind.MISSING_CLASS && thrown instanceof ClassNotFoundException) {
        totals.errors(mishap.kind()).increment(); // The others were counted when they were made.
      }
      incident.count.incrementAndGet();
      end(incident, ended, Thread.currentThread().getName());
    }
  }

  /** Notes that this very exception is ending the thread; false where it was never recorded. */
  public boolean uncaught(Throwable thrown, Ended ended) {
    boolean known = false;
    for (Incident incident : byStack.values()) {
      if (incident.is(thrown)) {
        known = true;
        end(incident, ended, Thread.currentThread().getName());
      }
    }
    return known;
  }

  /**
   * This thread is exiting with a bad status, or dying of an exception that names no cause of ours.
   * The handler of the error that it met last tells whether that is why.
   */
  public void ending(Ended ended) {
    long threadId = ThreadFields.idOf(Thread.currentThread());
    Incident latest = null;
    for (Incident incident : byStack.values()) {
      if (incident.threadId == threadId && (latest == null || incident.time - latest.time > 0)) {
        latest = incident;
      }
    }
    if (latest == null) {
      return;
    }
    Incident last = latest;
    List<Frame> exit = ended == Ended.JVM ? Walk.here(walker, loaders) : List.of();
    String thread = Thread.currentThread().getName();
    jars.run(
        new Worker.Job() {
          @Override
          public void run() {
            Catch handler = last.handler;
            if (handler != null
                && (ended == Ended.JVM
                    ? handler.ledTo(exit)
                    : handler.action() == ErrorHandler.Action.NONE)
                && mark(last, ended, thread)) {
              examiner.conclude(last);
            }
          }
        });
  }

  /** Reports the counts that have grown since they were last reported. */
  public void complete() {
    for (Incident incident : byStack.values()) {
      if (incident.count.get() > incident.reportedCount) {
        sink.add(incident.fate());
      }
    }
  }

  /** A sentence on the error that ended the main thread or the JVM; null where none did. */
  public @Nullable String lastWords() {
    return examiner.lastWords();
  }

  private void record(Mishap mishap, Throwable thrown, String failure, List<Frame> frames) {
    Incident incident = frames.isEmpty() ? null : enter(mishap, thrown, failure, frames, false);
    if (!frames.isEmpty()) {
      totals.errors(mishap.kind()).increment();
    }
    if (incident != null) {
      count(incident);
    }
    if (byText.size() >= MAX_INCIDENTS) {
      byText.clear();
    }
    Series fresh = new Series();
    Series series = Objects.requireNonNullElse(byText.putIfAbsent(mishap.text(), fresh), fresh);
    series.looks = Math.min(series.looks + 1, FREE_LOOKS);
    series.lastLook = System.nanoTime();
    series.last = incident;
  }

  /** The incident that an error belongs to; null where there is no room for it. */
  private @Nullable Incident enter(
      Mishap mishap, Throwable thrown, String failure, List<Frame> frames, boolean fatal) {
    renewIfDue();
    String key = mishap.text() + " " + hashOf(frames);
    Incident incident = byStack.get(key);
    if (incident == null) {
      Incident fresh = new Incident(ids.incrementAndGet(), mishap, thrown, failure, frames);
      Crowd crowd =
          crowdAt(mishap.kind().name() + fatal + (fresh.site == null ? "" : fresh.site.place()));
      if (crowd != null && crowd.size.get() >= MAX_PER_SITE) {
        return crowd.last;
      } else if (crowd == null || byStack.size() >= (fatal ? 2 : 1) * MAX_INCIDENTS) {
        totals.increment(Tally.DROPPED_EVENTS);
        return null;
      }
      incident = byStack.putIfAbsent(key, fresh);
      if (incident == null) {
        incident = fresh;
        crowd.size.incrementAndGet();
        crowd.last = fresh;
        sink.add(fresh.made());
        if (!fatal) {
          examiner.examine(fresh, frames);
        }
      }
    }
    incident.madeAs(thrown);
    return incident;
  }

  private @Nullable Crowd crowdAt(String site) {
    if (bySite.size() < 2 * MAX_INCIDENTS) {
      bySite.putIfAbsent(site, new Crowd());
    }
    return bySite.get(site);
  }

  /** A recording that begins has to be told of each error anew. */
  private void renewIfDue() {
    if (recordings != sink.recordings()
        || (byStack.size() >= MAX_INCIDENTS && System.nanoTime() - renewed > RENEWAL_NANOS)) {
      recordings = sink.recordings();
      renewed = System.nanoTime();
      byStack.clear();
      bySite.clear();
      byText.clear();
    }
  }

  private void count(Incident incident) {
    long count = incident.count.incrementAndGet();
    if (count > 1 && Long.bitCount(count) == 1) { // Ever more rarely, for a JVM that is killed.
      sink.add(incident.fate());
    }
  }

  private void end(Incident incident, Ended ended, String thread) {
    if (mark(incident, ended, thread)) {
      examiner.ended(incident);
    }
  }

  /** Whether that is the worst that the error has done so far. */
  private boolean mark(Incident incident, Ended ended, String thread) {
    if (ended.compareTo(incident.ended) <= 0) {
      return false;
    }
    incident.ended = ended;
    incident.endedThread = thread;
    sink.add(incident.fate());
    return true;
  }

  /** Of the frames near enough to hold the handler of a probe. */
  private static int hashOf(List<Frame> frames) {
    int hash = 0;
    int left = 8;
    for (int i = 0; i < frames.size() && left > 0; i++) {
      Frame frame = frames.get(i);
      if (frame.role() == Role.APPLICATION) {
        hash = 31 * (31 * hash + frame.place().hashCode()) + frame.bytecodeIndex();
        left--;
      }
    }
    return hash;
  }
}
