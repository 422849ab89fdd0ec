package clagent.jfr;

import clagent.Stderr;
import clagent.count.Totals;
import clagent.evidence.Outbox;
import clagent.format.Cause;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.Version;
import clagent.trace.Census;
import clagent.trace.Sink;
import clagent.trace.ThreadTrace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.misc.Unsafe;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;

/** Offers our events to every recording, ours or the user's. It does nothing until one starts. */
public final class Events implements FlightRecorderListener {
  /** The options that a reader of the recording needs to know. */
  public record Settings(String inits, String include, String exclude) {}

  final Budget budget = new Budget();
  private final Settings settings;
  private final Runnable gather;
  private final Map<String, Long> reportedTotals = new HashMap<>();
  private final Object evidenceLock = new Object();
  private volatile boolean registered;
  volatile boolean ending;

  /**
   * @param gather has the agent's other threads hand in their evidence, and waits for that
   */
  public Events(Settings settings, Runnable gather) {
    this.gather = gather;
    this.settings = settings;
  }

  public void listen() {
    FlightRecorder.addListener(this);
  }

  /** Nothing may be thrown from here: JFR would log it to standard output. */
  @Override
  public void recordingStateChanged(Recording changed) {
    ThreadTrace.untraced(
        new Runnable() {
          @Override
          public void run() {
            try {
              noteRecordings(changed.getState() == RecordingState.RUNNING);
            } catch (Throwable fault) {
              Stderr.fault(fault);
            }
          }
        });
  }

  /** The agent may start second, after another has begun to record. */
  @Override
  public void recorderInitialized(FlightRecorder recorder) {
    for (Recording recording : recorder.getRecordings()) {
      recordingStateChanged(recording);
    }
  }

  /** Writes the totals that have changed, so that a recording cut short has them too. */
  public void reportTotals() {
    if (!registered) {
      return;
    }
    synchronized (reportedTotals) {
      for (Tally tally : Tally.values()) {
        report(tally.name(), Totals.SHARED.total(tally));
      }
      for (Cause cause : Cause.values()) {
        report("REFERENCES." + cause, Totals.SHARED.references(cause).sum());
        for (Outcome outcome : Outcome.values()) {
          long requests = Totals.SHARED.requests(outcome, cause).sum();
          if (requests > 0) {
            report("REQUESTS." + outcome + "." + cause, requests);
          }
        }
      }
      for (LoaderKind kind : LoaderKind.values()) {
        report("LOADERS." + kind, Totals.SHARED.loadersCreated(kind).sum());
      }
    }
  }

  /** Locked, so that a chunk cannot end on an event that another thread has in hand. */
  public void reportEvidence() {
    synchronized (evidenceLock) {
      if (!Outbox.isEmpty()) {
        EvidenceEvents.write(budget);
      }
    }
  }

  void reportAgent() {
    AgentEvent event = new AgentEvent();
    event.version = Version.PRODUCT;
    event.format = Version.FORMAT;
    event.javaVersion = System.getProperty("java.runtime.version");
    event.inits = settings.inits();
    event.include = settings.include();
    event.exclude = settings.exclude();
    event.detail = budget.detail().name();
    event.ended = ending;
    event.commit();
  }

  private void noteRecordings(boolean oneStarted) {
    boolean shared = false;
    for (Recording recording : FlightRecorder.getFlightRecorder().getRecordings()) {
      shared |=
          recording.getState() == RecordingState.RUNNING
              && !recording.getName().equals(AgentRecording.NAME);
    }
    budget.shared = shared;
    if (oneStarted) {
      register();
      forgetTotals();
      reportAgent();
      Census.replay();
      Outbox.open();
    }
  }

  synchronized void register() {
    if (registered) {
      return;
    }
    for (Class<?> type : usualTypes()) {
      Unsafe.getUnsafe().ensureClassInitialized(type); // JFR has put the call in its initializer.
    }
    FlightRecorder.addPeriodicEvent(AgentEvent.class, new EndOfChunk());
    Sink.install(new JfrSink(budget));
    registered = true;
  }

  /** The rest register on first use, and each time JFR writes all its metadata again. */
  static List<Class<?>> usualTypes() {
    List<Class<?>> types =
        new ArrayList<>(
            List.of(
                ClassLoadEvent.class,
                FindClassEvent.class,
                ClassDefineEvent.class,
                ClassInitEvent.class,
                PassiveReferenceEvent.class,
                ClassStateEvent.class,
                LoaderEvent.class,
                TotalEvent.class,
                AgentEvent.class));
    if (System.getProperty("java.class.path", "").contains(".jar")) {
      types.addAll(List.of(PathEntryEvent.class, InitCycleEvent.class));
    }
    return types;
  }

  private void forgetTotals() {
    synchronized (reportedTotals) {
      reportedTotals.clear();
    }
  }

  private void report(String name, long value) {
    Long before = reportedTotals.put(name, value);
    if (value != (before == null ? 0 : before)) {
      TotalEvent event = new TotalEvent();
      event.name = name;
      event.value = value;
      event.commit();
    }
  }

  /** Runs before each chunk is closed, so that a dump at any moment is whole. */
  private final class EndOfChunk implements Runnable {
    @Override
    public void run() {
      ThreadTrace.untraced(
          new Runnable() {
            @Override
            public void run() {
              Census.complete();
              gather.run();
              reportEvidence();
              forgetTotals();
              reportTotals();
              reportAgent();
            }
          });
    }
  }
}
