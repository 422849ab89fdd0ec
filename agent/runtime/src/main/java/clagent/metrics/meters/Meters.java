package clagent.metrics.meters;

import clagent.count.Histogram;
import clagent.count.Level;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.Version;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleSupplier;

/**
 * Every meter, for the endpoint and the program's registry alike. Each reads a total when it is
 * read itself, so none runs in a hook.
 */
public final class Meters {
  public static final double NANOS_PER_SECOND = 1e9;

  private static final String PREFIX = "clagent.";

  private final Totals totals;
  private final MeterRegistry registry;
  private final Runnable onRead;
  private final List<Distribution> distributions = new ArrayList<>();

  private Meters(Totals totals, MeterRegistry registry, Runnable onRead) {
    this.totals = totals;
    this.registry = registry;
    this.onRead = onRead;
  }

  /** Registers the counters and gauges, and returns the histograms for the caller to register. */
  public static List<Distribution> register(
      Totals totals, MeterRegistry registry, Runnable onRead) {
    Meters meters = new Meters(totals, registry, onRead);
    meters.requests();
    meters.definitions();
    meters.initializations();
    meters.loaders();
    meters.agent();
    return meters.distributions;
  }

  private void requests() {
    for (Outcome outcome : Outcome.values()) {
      for (Cause cause : Cause.values()) {
        if (cause.causesLoads()) {
          counter(
              "load.requests",
              "Requests for a class, each counted once however many loaders it passes",
              totals.requests(outcome, cause),
              "outcome",
              outcome.name(),
              "cause",
              cause.name());
        }
      }
    }
    durations("load", "Time per request, without folded repeats", totals.loadTime);
    durations("find", "Time per search of one loader's own sources", totals.findTime);
    histogram(
        "delegation.depth",
        "The farthest hop that a request reached, without folded repeats",
        totals.delegationDepth);
  }

  private void definitions() {
    counter("definitions", "Classes defined, hidden ones included", Tally.DEFINITIONS);
    counter("hidden.definitions", "Hidden classes defined", Tally.HIDDEN_DEFINITIONS);
    counter("definition.failures", "Definitions that the JVM refused", Tally.FAILED_DEFINITIONS);
    for (ErrorKind kind : ErrorKind.values()) {
      counter(
          "loading.errors",
          "Errors of loading and linking, probes included",
          totals.errors(kind),
          "kind",
          kind.name());
    }
    counter("defined.bytes", "Class-file bytes defined", Tally.BYTES_DEFINED);
    durations("define", "Time per definition", totals.defineTime);
  }

  private void initializations() {
    for (Cause cause : Cause.values()) {
      if (cause.isTrigger()) {
        counter(
            "initializations",
            "Traced initializations, failed ones included",
            totals.references(cause),
            "trigger",
            cause.name(),
            "scenario",
            Integer.toString(cause.scenario()));
      } else if (cause.isPassive()) {
        counter(
            "passive.references",
            "References that did not initialize their class",
            totals.references(cause),
            "kind",
            cause.name());
      }
    }
    counter("initialization.failures", "Initializers that threw", Tally.FAILED_INITIALIZATIONS);
    counter(
        "unlisted.providers",
        "Service providers that a fat jar holds and does not list",
        Tally.UNLISTED_PROVIDERS);
    counter("deadlocks", "Initialization deadlocks proven", Tally.DEADLOCKS);
    counter("loader.deadlocks", "Deadlocks through a loader's lock proven", Tally.LOADER_DEADLOCKS);
    durations("initialization", "Self time per initializer", totals.initTime);
    gauge(
        "uninitialized.classes",
        "Classes in scope that are loaded and not initialized",
        () -> totals.level(Level.UNINITIALIZED_CLASSES));
    gauge(
        "initializers.running",
        "Initializers in progress",
        () -> totals.level(Level.INITIALIZERS_RUNNING));
    gauge(
        "oldest.initializer.age.seconds",
        "Age of the oldest initializer in progress; 0 where none runs",
        () -> totals.level(Level.OLDEST_INITIALIZER_NANOS) / NANOS_PER_SECOND);
  }

  private void loaders() {
    for (LoaderKind kind : LoaderKind.values()) {
      counter(
          "loader.creations", "Loaders created", totals.loadersCreated(kind), "kind", kind.name());
    }
    gauge("loaders.alive", "Loaders not yet collected", () -> totals.level(Level.LOADERS_ALIVE));
    gauge(
        "loaders.closed.alive",
        "Loaders that were closed and are not yet collected",
        () -> totals.level(Level.LOADERS_CLOSED_BUT_ALIVE));
  }

  private void agent() {
    counter(
        "overhead.seconds",
        "Time that the program's threads spent in the agent",
        () -> totals.total(Tally.AGENT_NANOS) / NANOS_PER_SECOND);
    counter("errors", "Faults in the agent, each of which cost trace data", Tally.AGENT_ERRORS);
    counter("untraced.classes", "Classes in scope that were not woven", Tally.UNTRACED_CLASSES);
    counter("dropped.events", "Events left out of the recording", Tally.DROPPED_EVENTS);
    counter("dropped.stacks", "Events recorded without their stack", Tally.DROPPED_STACKS);
    gauge("build.info", "The agent's version", () -> 1, "version", Version.PRODUCT);
    long start = System.nanoTime();
    gauge(
        "uptime.seconds",
        "Time since the meters were registered",
        () -> (System.nanoTime() - start) / NANOS_PER_SECOND);
  }

  private void counter(String name, String help, Tally tally) {
    counter(name, help, () -> totals.total(tally));
  }

  private void counter(String name, String help, LongAdder total, String... labels) {
    counter(name, help, total::sum, labels);
  }

  /** Micrometer holds a meter's object weakly and its function strongly, so that does the work. */
  private void counter(String name, String help, DoubleSupplier total, String... labels) {
    FunctionCounter.builder(PREFIX + name, totals, kept -> read(total))
        .description(help)
        .tags(labels)
        .register(registry);
  }

  private void gauge(String name, String help, DoubleSupplier value, String... labels) {
    Gauge.builder(PREFIX + name, totals, kept -> read(value))
        .description(help)
        .tags(labels)
        .register(registry);
  }

  private double read(DoubleSupplier value) {
    onRead.run();
    return value.getAsDouble();
  }

  private void durations(String step, String help, Histogram nanos) {
    distributions.add(
        new Distribution(PREFIX + step + ".duration", help, nanos, /* timed= */ true));
  }

  private void histogram(String name, String help, Histogram values) {
    distributions.add(new Distribution(PREFIX + name, help, values, /* timed= */ false));
  }
}
