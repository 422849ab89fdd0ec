package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openjdk.jmc.flightrecorder.JfrAttributes.EVENT_STACKTRACE;

import clagent.format.event.EventShape;
import clagent.format.event.FactEncoder;
import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jdk.jfr.Configuration;
import org.junit.jupiter.api.Test;
import org.openjdk.jmc.flightrecorder.rules.Severity;

/** The .jfc in the jar, for those who start recordings themselves. */
class SettingsFileIT {
  @Test
  void itTurnsOnWhatMissionControlsClassLoadingPageReads() throws Exception {
    Map<String, String> settings = Configuration.create(extracted()).getSettings();
    assertThat(FactEncoder.shapes())
        .map(EventShape::name)
        .filteredOn(type -> type.startsWith("jdk."))
        .isNotEmpty()
        .allSatisfy(type -> assertThat(settings).containsEntry(type + "#enabled", "true"));
  }

  @OnEachJdk
  void aRecordingMadeWithItServesTheReportAndMissionControl(Jdk jdk) throws Exception {
    String start = "-XX:StartFlightRecording:filename=own.jfr,settings=" + extracted();
    Exit exit =
        Fork.on(jdk).options("file=none").flags(start).sample("slow-init").run().succeeded();
    Path recording = exit.directory().resolve("own.jfr");
    assertThat(Fork.reportTool("report", recording.toString()).succeeded().out())
        .contains("SLOW_INIT");
    MissionControl opened = MissionControl.open(recording);
    assertThat(opened.verdicts()).containsEntry("ClassLeak", Severity.OK);
    assertThat(opened.events("clagent.ClassInit"))
        .isNotEmpty()
        .allMatch(event -> MissionControl.get(event, EVENT_STACKTRACE) != null);
    assertThat(
            opened.events(
                "jdk.InitialSystemProperty",
                "jdk.InitialEnvironmentVariable",
                "jdk.JVMInformation"))
        .isEmpty();
  }

  private static Path extracted() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Built.AGENT_JAR)) {
      Path copy = Built.newDirectory("settings").resolve("cl-agent.jfc");
      return Files.copy(jar.getPath("META-INF/cl-agent/cl-agent.jfc"), copy);
    }
  }
}
