package clagent.record;

import clagent.Stderr;
import clagent.format.event.AgentState;
import clagent.format.event.Fact;
import clagent.format.event.FactEvents;
import clagent.hotspot.Classes;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/**
 * Offers our events, through the JFR API, to every recording that the user starts. Until one does
 * it only listens, which does not start the JVM's recorder.
 */
public final class UserRecordings implements FlightRecorderListener {
  private final Recordings sink;
  private final Runnable onStart;
  private final Runnable onEndOfChunk;
  private final AtomicInteger started = new AtomicInteger();
  private volatile boolean anyRunning;
  private boolean registered;

  private UserRecordings(Recordings sink, Runnable onStart, Runnable onEndOfChunk) {
    this.sink = sink;
    this.onStart = onStart;
    this.onEndOfChunk = onEndOfChunk;
  }

  /** The two actions run on JFR's threads and the program's, and must not throw. */
  public static void listen(Recordings sink, Runnable onStart, Runnable onEndOfChunk) {
    FlightRecorder.addListener(new UserRecordings(sink, onStart, onEndOfChunk));
  }

  /** Nothing may be thrown from here: JFR would log it to standard output. */
  @Override
  public void recordingStateChanged(Recording changed) {
    try {
      boolean begins = changed.getState() == RecordingState.RUNNING;
      if (begins) {
        register();
        started.incrementAndGet();
      }
      noteRunning();
      if (begins) {
        onStart.run();
      }
    } catch (Throwable fault) {
      Stderr.fault(fault);
    }
  }

  /** The agent may start second, after a recording has begun. */
  @Override
  public void recorderInitialized(FlightRecorder recorder) {
    for (Recording recording : recorder.getRecordings()) {
      recordingStateChanged(recording);
    }
  }

  int started() {
    return started.get();
  }

  boolean isAnyRunning() {
    return anyRunning;
  }

  Object begin(Class<? extends Fact> type) {
    Event event = FactEvents.create(type);
    event.begin();
    return event;
  }

  Object end(Fact fact, @Nullable Object begun) {
    Event event = begun instanceof Event open ? open : (Event) begin(fact.getClass());
    event.end();
    FactEvents.fill(event, fact);
    return event;
  }

  void commit(Fact fact) {
    Event event = FactEvents.create(fact.getClass());
    FactEvents.fill(event, fact);
    event.commit();
  }

  private void noteRunning() {
    boolean any = false;
    for (Recording recording : FlightRecorder.getFlightRecorder().getRecordings()) {
      any |= recording.getState() == RecordingState.RUNNING;
    }
    anyRunning = any;
  }

  /** All at once, so that no hook has to: JFR has put the call in each class's initializer. */
  private void register() {
    if (!registered) {
      registered = true;
      for (Class<?> type : FactEvents.types()) {
        Classes.initialize(type);
      }
      Class<?> bits = Class.forName(Event.class.getModule(), "jdk.jfr.internal.Bits");
      if (bits
          != null) { // JFR needs it for its first long event, which may come with no stack left.
        Classes.initialize(bits);
      }
      FlightRecorder.addPeriodicEvent(FactEvents.create(AgentState.class).getClass(), onEndOfChunk);
      sink.add(this);
    }
  }
}
