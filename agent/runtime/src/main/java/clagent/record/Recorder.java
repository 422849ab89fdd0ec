package clagent.record;

import clagent.Stderr;
import clagent.Worker;
import clagent.count.Totals;
import clagent.format.Tally;
import clagent.format.event.AgentState;
import clagent.format.event.Fact;
import clagent.format.event.FactEncoder;
import clagent.format.event.JvmIdentity;
import clagent.format.event.Occurrence;
import clagent.format.event.ThreadRef;
import clagent.format.jfr.ChunkWriter;
import clagent.hotspot.Classes;
import clagent.hotspot.ThreadFields;
import clagent.sink.Stacks;
import java.io.File;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The agent's own recording. Any thread adds to it; one thread of its own encodes and writes. */
public final class Recorder implements Worker.Job {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(200);

  /** How long the start and the exit wait for a destination that does not answer. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(3);

  private static final long MOST_YIELDING = TimeUnit.SECONDS.toNanos(1);

  private final Destination destination;
  private final long maxBytes;
  private final Totals totals;
  private final Backlog backlog = new Backlog();
  private final Worker worker = new Worker("cl-agent writer", PAUSE, this);
  private final ChunkWriter.Origin origin = new ChunkWriter.Origin(epochNanos(), System.nanoTime());
  private volatile @Nullable BudgetedFile file;
  private final AtomicInteger files = new AtomicInteger(1);
  private volatile long lastTaken = origin.nanoTime();
  private volatile boolean overflowed;
  private volatile boolean ending;
  private boolean ended;
  private boolean overflowSaid;

  public Recorder(Destination destination, long maxBytes, Totals totals) {
    this.destination = destination;
    this.maxBytes = maxBytes;
    this.totals = totals;
  }

  /** Opens the file, on the writer's thread. */
  public void start() {
    worker.start();
  }

  /** The file, once it is open or that has taken too long; null where none can be written. */
  public @Nullable File awaitFile() {
    if (file == null && !worker.awaitRound(PATIENCE)) {
      Stderr.say(destination.path() + " does not answer; the recording starts when it does");
    }
    return destination.isUsable() ? destination.path() : null;
  }

  public File path() {
    return destination.path();
  }

  /** Writes all that has happened so far, unless that takes too long. */
  public void flush() {
    worker.awaitRound(PATIENCE);
  }

  /** Writes what is left, and returns the file; null where that failed or took too long. */
  public @Nullable File finish() {
    ending = true;
    if (!worker.awaitRound(PATIENCE)) {
      Stderr.say(destination.path() + " does not answer; the end of the recording is lost");
      return null;
    }
    BudgetedFile last = file;
    return last != null && last.isWritten() ? destination.path() : null;
  }

  public AgentState.Detail detail() {
    BudgetedFile current = file;
    return current == null ? AgentState.Detail.FULL : current.detail();
  }

  /** Says once that events were lost on the way to the writer, which may be unable to say it. */
  public void sayOverflow() {
    if (overflowed && !overflowSaid) {
      overflowSaid = true;
      Stderr.say(
          "events come faster than "
              + destination.path()
              + " takes them; some are dropped, and counted");
    }
  }

  /** How many files it has begun: one that is emptied from outside begins again. */
  public int files() {
    return files.get();
  }

  boolean takesStacks() {
    return detail() == AgentState.Detail.FULL;
  }

  void add(Fact fact, long start, long end, List<StackTraceElement> taken) {
    AgentState.Detail detail = detail();
    if (detail == AgentState.Detail.COUNTS && !Reserve.takes(fact)) {
      totals.increment(Tally.DROPPED_EVENTS);
      return;
    }
    if (backlog.isCrowded()) {
      letWriterCatchUp();
    }
    boolean withStack = fact.hasStack();
    if (withStack
        && !(backlog.hasRoomForStack()
            && (detail == AgentState.Detail.FULL || fact.fault() != null))) {
      withStack = false;
      totals.increment(Tally.DROPPED_STACKS);
    }
    if (!backlog.offer(
        new Occurrence<>(
            fact,
            start,
            end,
            currentThread(),
            !withStack ? List.of() : taken.isEmpty() ? Stacks.of(new Throwable()) : taken))) {
      overflowed = true;
      totals.increment(Tally.DROPPED_EVENTS);
    } else if (backlog.isPressing()) {
      worker.wake();
    }
  }

  @Override
  public void run() {
    if (ended) {
      return;
    }
    boolean last = ending;
    long began = System.nanoTime();
    lastTaken = began;
    BudgetedFile current = file;
    if (current == null) {
      // A class takes metaspace as it links, and a leak's events come when there is none.
      Classes.initialize(FactEncoder.TYPES.toArray(new Class<?>[0]));
      destination.open();
      current = begin(origin.nanoTime());
    } else if (!destination.isIntact()) {
      current = begin(began);
      files.incrementAndGet();
    }
    // Only those that have happened by now: a flood must not keep the round from ending.
    for (Occurrence<?> next = backlog.poll();
        next != null;
        next = next.end() - began > 0 ? null : backlog.poll()) {
      lastTaken = System.nanoTime();
      try {
        current.add(next);
      } catch (RuntimeException | Error fault) {
        if (!last) {
          throw fault; // The others wait for the next round, which may have more room.
        }
        Stderr.fault(fault);
      }
    }
    current.endRound(last);
    ended = last;
  }

  static ThreadRef currentThread() {
    Thread thread = Thread.currentThread();
    return new ThreadRef(ThreadFields.idOf(thread), thread.getName());
  }

  /** Many busy threads can keep the writer off the processors. A slow disk is never waited for. */
  private void letWriterCatchUp() {
    long since = System.nanoTime();
    worker.wake();
    while (backlog.isCrowded() && System.nanoTime() - since < MOST_YIELDING && isEncoding()) {
      Worker.giveWay();
    }
  }

  private boolean isEncoding() {
    return !destination.isSlow() && System.nanoTime() - lastTaken < MOST_YIELDING;
  }

  private BudgetedFile begin(long start) {
    JvmIdentity jvm = new JvmIdentity(Destination.pid(), origin.epochNanos() / 1_000_000);
    BudgetedFile begun =
        new BudgetedFile(new ChunkSequence(destination, origin, start, jvm), maxBytes, totals);
    file = begun;
    return begun;
  }

  private static long epochNanos() {
    return TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
  }
}
