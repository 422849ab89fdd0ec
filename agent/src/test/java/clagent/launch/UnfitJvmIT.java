package clagent.launch;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** JVMs that the agent cannot trace, as a machine-wide JAVA_TOOL_OPTIONS meets them. */
class UnfitJvmIT {
  @TempDir static Path classes;

  @BeforeAll
  static void compileForJava8() throws IOException {
    Path source =
        Files.writeString(
            classes.resolve("Old.java"),
            """
            public class Old {
              public static void main(String[] args) { System.out.println("ran"); }
              public static void premain(String vm) { System.setProperty("java.vm.name", vm); }
            }
            """);
    String[] arguments = {"--release", "8", "-nowarn", source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  static Stream<Jdk> oldJdks() {
    return Arrays.stream(System.getenv("OLD_JDK_HOMES").split(File.pathSeparator))
        .map(home -> new Jdk(Path.of(home), 0));
  }

  @ParameterizedTest
  @MethodSource("oldJdks")
  @EnabledIfEnvironmentVariable(named = "OLD_JDK_HOMES", matches = ".+")
  void anOldJavaRunsTheProgramAfterOneLineAndTheReportToolRefusesInOne(Jdk old) {
    assertRanUntraced(program(old).run(), "needs Java 17");

    Exit tool = Fork.on(old).untraced().jar(Built.AGENT_JAR, "report", "any.jfr").run();
    assertThat(tool.status()).isEqualTo(2);
    assertThat(tool.err().lines()).singleElement().asString().contains("needs Java 17");
  }

  @Test
  void aVmThatIsNotHotSpotRunsTheProgramAfterOneLine() throws IOException {
    // HotSpot ignores -Djava.vm.name, so an earlier agent renames it.
    Path renamer = classes.resolve("renamer.jar");
    Path manifest = Files.writeString(classes.resolve("manifest"), "Premain-Class: Old\n");
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cfm", renamer.toString(), manifest.toString());

    Exit exit = program(Jdk.current()).flags("-javaagent:" + renamer + "=Eclipse OpenJ9 VM").run();

    assertRanUntraced(exit, "Eclipse OpenJ9 VM");
  }

  private static Fork program(Jdk jdk) {
    return Fork.on(jdk).program("-cp", classes.toString(), "Old");
  }

  private static void assertRanUntraced(Exit exit, String reason) {
    assertThat(exit.succeeded().out().lines()).containsExactly("ran");
    assertThat(exit.programErr()).isEmpty();
    assertThat(exit.agentLines()).singleElement().asString().contains("off:", reason);
    assertThat(exit.directory()).isEmptyDirectory();
  }
}
