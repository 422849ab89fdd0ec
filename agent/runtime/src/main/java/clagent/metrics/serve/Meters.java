package clagent.metrics.serve;

import clagent.count.Histogram;
import clagent.count.Level;
import clagent.count.Totals;
import clagent.format.Cause;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.format.Version;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** Every meter. Each reads a total when it is scraped, so none runs on the program's threads. */
final class Meters {
  private static final double NANOS_PER_SECOND = 1e9;

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  private final Totals totals;

  private Meters(Totals totals) {
    this.totals = totals;
  }

  static PrometheusMeterRegistry registry(Totals totals) {
    Meters meters = new Meters(totals);
    meters.requests();
    meters.definitions();
    meters.initializations();
    meters.loaders();
    meters.agent();
    return meters.registry;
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
        "delegation_depth",
        "The farthest hop that a request reached, without folded repeats",
        totals.delegationDepth,
        1);
  }

  private void definitions() {
    counter("definitions", "Classes defined, hidden ones included", Tally.DEFINITIONS);
    counter("hidden.definitions", "Hidden classes defined", Tally.HIDDEN_DEFINITIONS);
    counter("definition.failures", "Definitions that the JVM refused", Tally.FAILED_DEFINITIONS);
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
    counter("deadlocks", "Initialization deadlocks proven", Tally.DEADLOCKS);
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
    FunctionCounter.builder(
            "clagent.overhead.seconds",
            Tally.AGENT_NANOS,
            time -> totals.total(time) / NANOS_PER_SECOND)
        .description("Time that the program's threads spent in the agent")
        .register(registry);
    counter("errors", "Faults in the agent, each of which cost trace data", Tally.AGENT_ERRORS);
    counter("untraced.classes", "Classes in scope that were not woven", Tally.UNTRACED_CLASSES);
    counter("dropped.events", "Events left out of the recording", Tally.DROPPED_EVENTS);
    counter("dropped.stacks", "Events recorded without their stack", Tally.DROPPED_STACKS);
    gauge("build.info", "The agent's version", () -> 1, "version", Version.PRODUCT);
    long start = System.nanoTime();
    gauge(
        "uptime.seconds",
        "Time since the endpoint started",
        () -> (System.nanoTime() - start) / NANOS_PER_SECOND);
  }

  private void counter(String name, String help, Tally tally) {
    FunctionCounter.builder("clagent." + name, tally, totals::total)
        .description(help)
        .register(registry);
  }

  private void counter(String name, String help, LongAdder total, String... labels) {
    FunctionCounter.builder("clagent." + name, total, LongAdder::sum)
        .description(help)
        .tags(labels)
        .register(registry);
  }

  private void gauge(String name, String help, Supplier<Number> value, String... labels) {
    Gauge.builder("clagent." + name, value).description(help).tags(labels).register(registry);
  }

  private void durations(String step, String help, Histogram nanos) {
    histogram(step + "_duration_seconds", help, nanos, NANOS_PER_SECOND);
  }

  private void histogram(String name, String help, Histogram histogram, double unit) {
    registry
        .getPrometheusRegistry()
        .register(new HistogramCollector("clagent_" + name, help, histogram, unit));
  }
}
