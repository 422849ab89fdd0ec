package clagent.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.Cause;
import clagent.format.LoaderKind;
import clagent.format.Outcome;
import clagent.format.Tally;
import clagent.testing.Built;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import targets.metrics.Deadlocks;
import targets.metrics.Idle;
import targets.metrics.ManyLoaders;
import targets.metrics.TourThenRest;

/** What the meters say of real programs. */
class MetersIT {
  private static final Map<Tally, String> TALLIES =
      Map.ofEntries(
          Map.entry(Tally.DEFINITIONS, "clagent_definitions_total"),
          Map.entry(Tally.HIDDEN_DEFINITIONS, "clagent_hidden_definitions_total"),
          Map.entry(Tally.BYTES_DEFINED, "clagent_defined_bytes_total"),
          Map.entry(Tally.FAILED_DEFINITIONS, "clagent_definition_failures_total"),
          Map.entry(Tally.FAILED_INITIALIZATIONS, "clagent_initialization_failures_total"),
          Map.entry(Tally.UNTRACED_CLASSES, "clagent_untraced_classes_total"),
          Map.entry(Tally.DEADLOCKS, "clagent_deadlocks_total"),
          Map.entry(Tally.LOADER_DEADLOCKS, "clagent_loader_deadlocks_total"),
          Map.entry(Tally.UNLISTED_PROVIDERS, "clagent_unlisted_providers_total"),
          Map.entry(Tally.AGENT_ERRORS, "clagent_errors_total"),
          Map.entry(Tally.DROPPED_EVENTS, "clagent_dropped_events_total"),
          Map.entry(Tally.DROPPED_STACKS, "clagent_dropped_stacks_total"));

  @OnEachJdk
  void theCountersEqualTheRecordingsTotals(Jdk jdk) {
    String classPath = Built.TARGETS + File.pathSeparator + Built.SAMPLE_JAR;
    Fork tour =
        Fork.on(jdk)
            .options("port=0")
            .program("-cp", classPath, TourThenRest.class.getName(), Built.SAMPLE_JAR.toString());
    try (Scraped app = Scraped.start(tour)) {
      app.jvm().awaitLine("resting");

      // The recording is up to a second behind.
      app.eventually(
          scrape -> {
            Trace trace = app.jvm().awaitTrace(any -> true);
            assertThat(scrape.values()).containsAllEntriesOf(countersOf(trace));
            assertThat(scrape.get("clagent_initialization_duration_seconds_count"))
                .isEqualTo(trace.events("ClassInit").list().size())
                .isPositive();
            assertThat(scrape.get("clagent_delegation_depth_sum"))
                .isEqualTo(
                    (double)
                        trace
                            .events("ClassLoad")
                            .matching("not folded", load -> !load.text("cause").equals("REPEAT"))
                            .sum("delegationDepth"));
          });
    }
  }

  @OnEachJdk
  void withoutARecordingTheyCountFromTheFirstClass(Jdk jdk) throws IOException {
    try (Scraped app = Scraped.start(Fork.on(jdk).options("port=0,file=none").target(Idle.class))) {
      app.jvm().awaitLine("idle");
      Scrape scrape = app.scrape();

      assertThat(scrape.get(requests(Outcome.DEFINED, Cause.MAIN_CLASS))).isEqualTo(1);
      assertThat(scrape.get("clagent_load_duration_seconds_sum")).isPositive();
      assertThat(scrape.get("clagent_overhead_seconds_total")).isPositive();
      assertThat(scrape.values().keySet())
          .anyMatch(series -> series.matches("clagent_build_info\\{version=\"\\d.*\"}"));
      // The endpoint's own loader and classes are not the program's.
      assertThat(scrape.get("clagent_loader_creations_total{kind=\"CUSTOM\"}")).isZero();
      assertThat(scrape.get("clagent_initialization_duration_seconds_count")).isZero();
      assertThat(app.finish().directory()).isEmptyDirectory();
    }
  }

  @Test
  void tenThousandLoadersAddNoSeries() throws IOException {
    Fork fork = Fork.on(Jdk.current()).options("port=0,file=none").target(ManyLoaders.class);
    try (Scraped app = Scraped.start(fork)) {
      Scrape before = app.scrape();
      app.jvm().send("");
      app.jvm().awaitLine("made");

      app.eventually(
          after -> {
            assertThat(after.get("clagent_loader_creations_total{kind=\"JDK\"}"))
                .isGreaterThanOrEqualTo(10_000);
            assertThat(after.get("clagent_loaders_alive")).isBetween(10_000.0, 10_100.0);
            assertThat(after.get("clagent_loaders_closed_alive")).isEqualTo(1_000);
            assertThat(after.values().keySet())
                .isEqualTo(before.values().keySet())
                .hasSizeLessThan(500);
          });
    }
  }

  @OnEachJdk
  void aDeadlockedProgramStillAnswersAndSaysSo(Jdk jdk) {
    Fork fork = Fork.on(jdk).options("port=0,file=none").target(Deadlocks.class);
    try (Scraped app = Scraped.start(fork)) {
      app.eventually(
          scrape -> {
            assertThat(scrape.get("clagent_deadlocks_total")).isEqualTo(1);
            assertThat(scrape.get("clagent_initializers_running")).isEqualTo(2);
            assertThat(scrape.get("clagent_oldest_initializer_age_seconds")).isBetween(1.0, 600.0);
          });
    }
  }

  /** Every series that must exist, and any other that the recording has a total for. */
  private static Map<String, Double> countersOf(Trace trace) {
    Map<String, Double> counters = new HashMap<>();
    TALLIES.forEach((tally, series) -> counters.put(series, (double) trace.total(tally.name())));
    for (LoaderKind kind : LoaderKind.values()) {
      counters.put(
          "clagent_loader_creations_total{kind=\"" + kind + "\"}",
          (double) trace.total("LOADERS." + kind));
    }
    for (Cause cause : Cause.values()) {
      double references = trace.total("REFERENCES." + cause);
      if (cause.isTrigger()) {
        String labels = "{scenario=\"%d\",trigger=\"%s\"}".formatted(cause.scenario(), cause);
        counters.put("clagent_initializations_total" + labels, references);
      } else if (cause.isPassive() || references > 0) {
        counters.put("clagent_passive_references_total{kind=\"" + cause + "\"}", references);
      }
      for (Outcome outcome : Outcome.values()) {
        double requests = trace.total("REQUESTS." + outcome + "." + cause);
        if (cause.causesLoads() || requests > 0) {
          counters.put(requests(outcome, cause), requests);
        }
      }
    }
    return counters;
  }

  private static String requests(Outcome outcome, Cause cause) {
    return "clagent_load_requests_total{cause=\"%s\",outcome=\"%s\"}".formatted(cause, outcome);
  }
}
