package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.Worker;
import clagent.classes.Loaders;
import clagent.classes.Scope;
import clagent.count.Totals;
import clagent.format.Version;
import clagent.format.event.Attached;
import clagent.hotspot.Access;
import clagent.hotspot.Feature;
import clagent.hotspot.SecuritySettings;
import clagent.jars.Jars;
import clagent.metrics.Endpoint;
import clagent.metrics.GlobalRegistries;
import clagent.record.Destination;
import clagent.record.Recorder;
import clagent.record.Recordings;
import clagent.record.UserRecordings;
import clagent.trace.EarlierClasses;
import clagent.trace.Installation;
import clagent.trace.Tracing;
import clagent.watch.InitDelays;
import clagent.watch.Watch;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The one place where the agent's parts are made and wired. Any one may fail and leave the others
 * working.
 */
final class Session {
  private static final long HOUSEKEEPING_PAUSE = TimeUnit.MILLISECONDS.toNanos(250);

  private final Options options;
  private final @Nullable Recorder recorder;
  private final Recordings sink;
  private final Tracing tracing;
  private final Jars jars;
  private final Watch watch;
  private final Housekeeping housekeeping;

  private Session(
      Options options,
      Instrumentation instrumentation,
      Totals totals,
      @Nullable Recorder recorder) {
    this.options = options;
    this.recorder = recorder;
    this.sink = new Recordings(recorder);
    Loaders loaders = new Loaders(sink, totals);
    this.jars = new Jars(sink, totals, loaders);
    this.tracing = new Tracing(sink, totals, loaders, jars);
    this.watch = new Watch(instrumentation, tracing, options.stallMillis);
    this.housekeeping =
        new Housekeeping(
            tracing, watch, jars, new Status(options, sink, totals, recorder), recorder);
  }

  static void start(
      Options options, String jar, Instrumentation instrumentation, boolean attached) {
    Totals totals = new Totals();
    Recorder recorder =
        options.file == null
            ? null
            : new Recorder(new Destination(options.file), options.maxBytes, totals);
    Access.probe();
    if (recorder != null) {
      recorder.start();
    }
    if (Feature.TRACING.isOn()) {
      new Session(options, instrumentation, totals, recorder).run(instrumentation, jar, attached);
    } else if (recorder != null) {
      new Status(options, new Recordings(recorder), totals, recorder).reportNews();
      recorder.finish();
    }
  }

  private void run(Instrumentation instrumentation, String jar, boolean attached) {
    Thread listener = listenForRecordings();
    Installation installation = install(instrumentation, attached);
    watch.start();
    new InitDelays(tracing).start();
    jars.start();
    File file = recorder == null ? null : recorder.awaitFile();
    startHousekeeping(file == null ? null : recorder, jar);
    AgentThread.await(listener);
    if (!options.quiet) {
      Stderr.say(
          Version.PRODUCT
              + (file == null
                  ? " is tracing, with no recording of its own"
                  : " is recording to " + file));
    }
    if (installation != null && attached) {
      EarlierClasses earlier = new EarlierClasses(installation);
      installation.activate();
      sayListed(earlier.adopt(Watch.runningInitializers()));
    } else if (installation != null) {
      installation.activate();
    }
    startMetrics(attached);
    if (options.globalRegistry) {
      GlobalRegistries.watch(instrumentation, tracing.totals);
    }
  }

  private void startHousekeeping(@Nullable Recorder recording, String jar) {
    List<Worker.Job> jobs = new ArrayList<>(List.of(housekeeping.jobs()));
    Exit exit =
        recording == null ? null : new Exit(tracing, housekeeping, recording, jar, options.quiet);
    if (exit != null) {
      jobs.add(exit);
    }
    Worker worker = new Worker("cl-agent", HOUSEKEEPING_PAUSE, jobs.toArray(new Worker.Job[0]));
    worker.start();
    if (exit != null) {
      exit.register(worker);
    }
    if (recording != null) {
      Enquiries.answer(recording, housekeeping, watch);
    }
  }

  private static void sayListed(Attached attached) {
    long untraced = attached.untracedClasses();
    Stderr.say(
        attached.earlierClasses()
            + " classes were there already"
            + (untraced == 0 ? "" : ", of which " + untraced + " cannot be traced"));
  }

  /** On a thread of its own, beside the weaving of the JDK. */
  private Thread listenForRecordings() {
    Thread listener =
        new AgentThread("cl-agent start") {
          @Override
          protected void work() {
            if (options.port >= 0) {
              SecuritySettings.spareFromNetwork();
            }
            if (Access.hasModule("jdk.jfr")) {
              SecuritySettings.spareFromJfr();
              UserRecordings.listen(sink, housekeeping.onStart(), housekeeping.onEndOfChunk());
            }
          }
        };
    listener.start();
    return listener;
  }

  private @Nullable Installation install(Instrumentation instrumentation, boolean attached) {
    try {
      Installation hooks =
          new Installation(
              instrumentation, tracing, new Scope(options.include, options.exclude), attached);
      hooks.weave(options.allInitializers);
      return hooks;
    } catch (RuntimeException | ReflectiveOperationException | Error fault) {
      Feature.TRACING.turnOff(fault.toString());
      return null;
    }
  }

  /** One who attaches waits to be told the address. */
  private void startMetrics(boolean awaits) {
    if (options.port < 0) {
      return;
    } else if (!Access.hasModule("jdk.httpserver")) {
      Stderr.say(
          "the metrics endpoint is off: module jdk.httpserver is absent; give jlink --add-modules jdk.httpserver");
      return;
    }
    Thread opener =
        new AgentThread("cl-agent metrics") {
          @Override
          protected void work() {
            Endpoint.start(options.host, options.port, options.quiet, tracing.totals);
          }
        };
    opener.start();
    if (awaits) {
      AgentThread.await(opener);
    }
  }
}
