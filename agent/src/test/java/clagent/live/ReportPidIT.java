package clagent.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import clagent.live.Tool.Found;
import clagent.live.Tool.Report;
import clagent.live.Tool.Row;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import targets.hangs.Deadlocks;
import targets.hangs.LoaderHangs;
import targets.hosts.Waiting;
import targets.live.Troubled;

class ReportPidIT {
  private final Tool tool = new Tool(Jdk.current());

  @OnEachJdk
  void withoutTheAgentItFindsHangsAndPilesAndLoadsNothing(Jdk jdk) throws IOException {
    Fork fork = Fork.on(jdk).untraced().flags("-Xlog:class+load:file=loads.log");
    try (Running jvm = Tool.hang(fork, Troubled.class, 3)) {
      Path loads = jvm.directory().resolve("loads.log");
      String before = Files.readString(loads);
      Report report = Tool.against(jdk).report(jvm.pid());

      assertThat(report.only("INIT_DEADLOCK", "orders").details().get(0))
          .containsSubsequence(
              "Troubled$Orders.<clinit>:", "which thread customers is initializing");
      Found stall = report.only("INIT_STALL", "stuck");
      assertThat(stall.threads()).containsExactly("stuck", "queued");
      assertThat(stall.severity()).isEqualTo("WARNING");
      assertThat(report.of("LOADER_LEAK"))
          .singleElement()
          .asString()
          .contains("4 loaders like plugin");
      assertThat(report.of("DUPLICATE_CLASS"))
          .singleElement()
          .asString()
          .contains("Troubled$Plugin");
      assertThat(report.loaders())
          .extracting(Row::level, Row::name, Row::loaders)
          .contains(tuple(0, "bootstrap", 1), tuple(2, "app", 1), tuple(3, "plugin", 4));
      assertThat(report.loaders())
          .filteredOn(row -> row.name().equals("plugin"))
          .allMatch(row -> row.classes() == 4 && row.metaspaceBytes() >= 4 * 1024);
      assertThat(Files.readString(loads)).isEqualTo(before);
      Exit exit = jvm.kill();
      assertThat(exit.out() + exit.err()).isEqualToIgnoringNewLines("broken\nplaced");
    }
  }

  @OnEachJdk
  void itFollowsClaimsMonitorsAndLocksAndCallsWhatItCannotProveAStall(Jdk jdk) {
    try (Running jvm = Tool.hang(Fork.on(jdk).untraced(), Deadlocks.class, 13)) {
      Report report = Tool.against(jdk).report(jvm.pid());
      assertThat(report.only("INIT_DEADLOCK", "orders").threads()).contains("bystander");
      if (jdk.feature() != 21) { // Its dump hides what virtual threads are initializing.
        assertThat(report.only("INIT_DEADLOCK", "via-interface").threads())
            .containsExactly("via-interface", "via-implementer");
        report.only("INIT_DEADLOCK", "via-super");
        report.only("INIT_DEADLOCK", "loader-holder");
      }
      report.only("INIT_DEADLOCK", "monitor-holder");
      report.only("INIT_DEADLOCK", "lock-holder");
      assertThat(report.only("INIT_STALL", "joiner").threads()).contains("joined");
    }
  }

  @OnEachJdk
  void itFindsLoaderDeadlocksLiveAndInASavedDump(Jdk jdk) throws IOException {
    try (Running jvm = Tool.hang(Fork.on(jdk).untraced(), LoaderHangs.class, 0)) {
      String dump =
          jvm.await(
              "three cycles",
              () -> Optional.of(jvm.jcmd("Thread.print")).filter(d -> d.contains("Found 3 dead")));
      String log = "a line of the server's log\n".repeat(1000) + dump + "another\n";
      Path saved = Files.writeString(jvm.directory().resolve("out.log"), log.replace("\n", "\r\n"));
      Report live = Tool.against(jdk).report(jvm.pid());
      assertThat(live.of("LOADER_DEADLOCK")).hasSize(2);
      assertThat(live.only("LOADER_DEADLOCK", "searcher").threads()).contains("indexer");
      assertThat(tool.report(saved).of("LOADER_DEADLOCK")).isEqualTo(live.of("LOADER_DEADLOCK"));
    }
  }

  @Test
  void aHealthyJvmHasNoFindingsAndIsToldWhatAttachingAdds() {
    try (Running jvm = Fork.on(Jdk.current()).untraced().target(Waiting.class).start()) {
      jvm.awaitLine("waiting");
      assertThat(tool.run("report", "--fail-on", "INFO", jvm.pid()).succeeded().out())
          .contains("Findings: none", "attach " + jvm.pid());
      tool.refuses("attach " + jvm.pid(), "why", "Waiting", jvm.pid());
    }
  }

  @Test
  void withTheAgentItGivesTheFullReportAsOfNow() {
    // So long a stall that only the question makes the agent look.
    try (Running jvm = Tool.hang(Fork.on(Jdk.current()).options("stall=10m"), Troubled.class, 3)) {
      assertThat(tool.report(jvm.pid()).only("INIT_DEADLOCK", "orders").details().get(0))
          .contains("(loader app)");
      assertThat(tool.run("why", "Troubled$Broken", jvm.pid()).succeeded().out())
          .contains("INVOKE_STATIC");
      tool.run("report", "--fail-on", "LOADER_DEADLOCK", jvm.pid()).succeeded();
      assertThat(jvm.directory().toFile().list()).containsExactly("cl-agent-" + jvm.pid() + ".jfr");
    }
  }

  @Test
  void heapSaysThatTheJvmWillPauseNamesTheHolderAndLeavesNoDump() throws IOException {
    Fork fork = Fork.on(Jdk.current());
    try (Running jvm = Tool.hang(fork, Troubled.class, 3)) {
      Exit exit = tool.run("report", "--heap", "--format", "json", jvm.pid());
      assertThat(exit.err()).contains("will pause");
      assertThat(Tool.parse(exit).of("LOADER_LEAK")).asString().contains("PLUGINS");
      try (var folders = Files.newDirectoryStream(Path.of("/tmp"), "cl-agent-*")) {
        assertThat(folders).noneMatch(folder -> Files.exists(folder.resolve("heap.hprof")));
      }
    }
  }
}
