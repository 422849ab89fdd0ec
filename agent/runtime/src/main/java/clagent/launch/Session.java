package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.classes.Scope;
import clagent.format.Glob;
import clagent.format.Version;
import clagent.jars.Jars;
import clagent.jfr.AgentRecording;
import clagent.jfr.Events;
import clagent.jfr.HeadStart;
import clagent.jfr.JfrShutdown;
import clagent.jfr.SparedProperties;
import clagent.metrics.Endpoint;
import clagent.trace.Installation;
import clagent.trace.SettledProperties;
import clagent.watch.Watch;
import java.lang.instrument.Instrumentation;
import java.lang.module.ModuleFinder;
import java.util.List;
import java.util.StringJoiner;
import jdk.internal.module.Modules;
import org.jspecify.annotations.Nullable;

/** Starts the parts of the agent. Any one may fail and leave the others working. */
final class Session {
  private final Options options;
  private final String jar;
  private final Housekeeping housekeeping = new Housekeeping();
  private @Nullable AgentRecording recording;

  Session(Options options, String jar) {
    this.options = options;
    this.jar = jar;
  }

  void start(Instrumentation instrumentation) {
    // Starting JFR and weaving the JDK overlap. JFR's threads inherit their group from this one,
    // which keeps them out of the program's, and their context loader, which must not be ours.
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    Thread starter =
        new AgentThread("cl-agent start") {
          @Override
          protected void work() {
            setContextClassLoader(context);
            recording = startRecording();
          }
        };
    startJfr(starter);
    Installation installation = install(instrumentation);

    Watch.start(instrumentation, options.stallMillis);
    Jars.watch();
    AgentThread.await(starter);
    housekeeping.start();
    if (!options.quiet) {
      Stderr.say(
          Version.PRODUCT
              + (recording == null
                  ? " is tracing, with no recording of its own"
                  : " is recording to "
                      + recording.path()
                      + " (until exit, in "
                      + recording.repository()
                      + ")"));
    }
    if (installation != null) {
      installation.activate();
    }
    startMetrics();
  }

  private void startJfr(Thread starter) {
    try {
      if (has("jdk.jfr", options.file == null ? null : "recording")) {
        SettledProperties.noteOpen();
        starter.start();
        if (options.file != null) {
          HeadStart.give();
        }
      }
    } catch (RuntimeException | ClassNotFoundException | Error fault) {
      Stderr.fault(fault);
    }
  }

  private @Nullable Installation install(Instrumentation instrumentation) {
    try {
      Installation hooks =
          new Installation(instrumentation, new Scope(options.include, options.exclude));
      hooks.weave(options.allInitializers);
      return hooks;
    } catch (RuntimeException | ReflectiveOperationException | Error fault) {
      Stderr.fault(fault);
      return null;
    }
  }

  private @Nullable AgentRecording startRecording() {
    try {
      SparedProperties.spareSecurity();
      Events events =
          new Events(
              new Events.Settings(
                  options.allInitializers ? "all" : "declared",
                  text(options.include),
                  text(options.exclude)),
              new Runnable() {
                @Override
                public void run() {
                  Watch.complete();
                  Jars.complete();
                }
              });
      events.listen();
      housekeeping.events = events;
      AgentRecording recording =
          options.file == null
              ? null
              : AgentRecording.start(events, options.file, options.maxBytes, housekeeping.waker());
      if (recording != null) {
        housekeeping.recording = recording;
        new Exit(recording, JfrShutdown.takeHook(), jar, options.quiet).register();
      }
      return recording;
    } catch (RuntimeException | ReflectiveOperationException | LinkageError e) {
      Stderr.say("no recording: JFR could not start: " + e);
      return null;
    }
  }

  private void startMetrics() {
    if (options.port >= 0 && has("jdk.httpserver", "the metrics endpoint")) {
      new AgentThread("cl-agent metrics") {
        @Override
        protected void work() {
          Endpoint.start(options.host, options.port, options.quiet, clagent.count.Totals.SHARED);
        }
      }.start();
    }
  }

  private static boolean has(String module, @Nullable String feature) {
    if (ModuleLayer.boot().findModule(module).isPresent()) {
      return true;
    } else if (feature == null) {
      return false;
    } else if (ModuleFinder.ofSystem().find(module).isPresent()) {
      Modules.loadModule(
          module); // Nothing required it under java -m; jcmd JFR.start does the same.
      return true;
    }
    Stderr.say(
        feature + " is off: module " + module + " is absent; give jlink --add-modules " + module);
    return false;
  }

  private static String text(List<Glob> globs) {
    StringJoiner text = new StringJoiner(":");
    for (Glob glob : globs) {
      text.add(glob.pattern());
    }
    return text.toString();
  }
}
