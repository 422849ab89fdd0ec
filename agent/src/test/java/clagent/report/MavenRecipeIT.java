package clagent.report;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Builds a project with the profile exactly as the manual prints it. */
@Tag("real")
class MavenRecipeIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies>
          <dependency>
            <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
            <version>%s</version>
          </dependency>
        </dependencies>
        <build><pluginManagement><plugins>%s</plugins></pluginManagement></build>
        <profiles>%s</profiles>
      </project>
      """;

  private static final String TEST =
      """
      class %s {
        static class Rates { static int rate = Integer.parseInt("%s"); }

        @org.junit.jupiter.api.Test
        void passesThoughAThreadDies() throws Exception {
          Thread thread = new Thread(() -> Rates.rate++);
          thread.start();
          thread.join();
        }
      }
      """;

  private final Path project = Built.newDirectory("a project");

  @Test
  void failsTheBuildOnAFindingInAnyForkUntilItIsAccepted() throws Exception {
    String profile = between(Files.readString(Path.of("../docs/ci.md")), "```xml", "```");
    String versions = between(Files.readString(Path.of("../pom.xml")), "<plugins>", "</plugins>");
    String junit = Test.class.getPackage().getImplementationVersion();
    write("pom.xml", POM.formatted(junit, versions, profile));
    write("src/test/java/SoundTest.java", TEST.formatted("SoundTest", "1"));
    write("src/test/java/BrokenTest.java", TEST.formatted("BrokenTest", "x"));
    write(".mvn/jvm.config", "-XX:TieredStopAtLevel=1");
    Path baseline = write("cl-agent-baseline.txt", "");
    Files.copy(
        Built.AGENT_JAR, Files.createDirectory(project.resolve("tools")).resolve("cl-agent.jar"));

    assertThat(build()).contains("--fail-on matched INIT_FAILURE", "BUILD FAILURE");
    assertThat(project.resolve("target/surefire-reports/TEST-cl-agent.xml"))
        .content()
        .contains("failures=\"1\"", "errors=\"0\"", "BrokenTest$Rates");

    Path runs = project.resolve("target/cl-agent");
    assertThat(Answer.to("report", "--write-baseline", baseline, runs).text())
        .contains("1 of 2 runs");
    assertThat(build()).contains("BUILD SUCCESS");
  }

  private String build() throws IOException, InterruptedException {
    Path log = project.resolve("build.log");
    var builder =
        new ProcessBuilder("mvn", "-B", "clean", "verify", "-Pcl-agent", "-DreuseForks=false");
    builder.environment().put("MAVEN_BASEDIR", project.toString());
    Process maven =
        builder
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(maven.waitFor(5, TimeUnit.MINUTES)).as("Maven ended; see %s", log).isTrue();
    } finally {
      maven.destroyForcibly();
    }
    return Files.readString(log);
  }

  private static String between(String text, String opening, String closing) {
    int start = text.indexOf(opening) + opening.length();
    return text.substring(start, text.indexOf(closing, start));
  }

  private Path write(String name, String text) throws IOException {
    Path file = project.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
