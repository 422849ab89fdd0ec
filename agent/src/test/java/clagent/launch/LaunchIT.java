package clagent.launch;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.CommentedTargets;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import targets.Hello;
import targets.Prying;

class LaunchIT extends CommentedTargets {
  private static Fork hello() {
    return Fork.on(Jdk.current()).target(Hello.class);
  }

  @OnEachJdk
  void itSaysOneLineAtTheStartAndOneAtTheExitAndTheJvmSaysNothing(Jdk jdk) throws IOException {
    Exit exit = Fork.on(jdk).stockVerification().target(Hello.class).run().succeeded();

    assertThat(exit.out().lines()).containsExactly("hello");
    assertThat(exit.programErr()).isEmpty();
    assertThat(exit.agentLines())
        .hasSize(2)
        .last()
        .asString()
        .contains(exit.recording().getFileName().toString());
    check(exit.trace(), Hello.class);
  }

  @OnEachJdk
  void theProgramSeesNoneOfItsLibrariesOrThreadsAndGainsNoAccess(Jdk jdk) {
    Exit exit = Fork.on(jdk).target(Prying.class).runAsUntraced().succeeded();

    assertThat(exit.out()).contains("no net.bytebuddy.ByteBuddy");
    assertThat(exit.trace().events("ClassDefine").texts("className"))
        .noneMatch(name -> name.startsWith("net.bytebuddy.") || name.startsWith("clagent."));
  }

  @OnEachJdk
  void itWorksRenamedInAnAwkwardFolderFromJavaToolOptions(Jdk jdk, @TempDir Path temp)
      throws IOException {
    // The JDK can only name such a file where the locale allows it.
    boolean unicode = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
    Path folder = Files.createDirectory(temp.resolve(unicode ? "my tools+é 工具" : "my tools+"));
    Path jar = Files.copy(Built.AGENT_JAR, folder.resolve("tracer 100%.jar"));
    Path recording = folder.resolve("start up.jfr");

    Fork.on(jdk)
        .untraced()
        .env("JAVA_TOOL_OPTIONS", "'-javaagent:" + jar + "=file=" + recording + "'")
        .target(Hello.class)
        .run()
        .succeeded();

    check(Trace.read(recording), Hello.class);
  }

  @Test
  void quietSaysNothingAndTheFileNameTakesThePidAndTheTime() {
    Exit exit = hello().options("quiet=true,file=run-%p-%t.jfr").run().succeeded();

    assertThat(exit.err()).isEmpty();
    assertThat(exit.directory().toFile().list())
        .singleElement()
        .asString()
        .matches("run-" + exit.pid() + "-\\d{4}[-_\\dT]+\\.jfr");
  }

  @OnEachJdk
  void anUnknownOptionStopsTheLaunchAndListsTheKnownOnes(Jdk jdk) {
    assertRefused(Fork.on(jdk).options("fiel=x.jfr").target(Hello.class).run())
        .contains(
            "fiel", "file", "maxsize", "port", "include", "exclude", "inits", "stall", "quiet");
  }

  @ParameterizedTest
  @CsvSource({
    "inits, some, declared",
    "quiet, perhaps, true",
    "maxsize, big, 64m",
    "stall, soon, 2s",
    "port, 70000, 65535"
  })
  void aBadValueStopsTheLaunchAndShowsAGoodOne(String key, String bad, String good) {
    assertRefused(hello().options(key + "=" + bad).run()).contains(key, bad, good);
  }

  private static AbstractStringAssert<?> assertRefused(Exit exit) {
    assertThat(exit.status()).as("%s", exit).isEqualTo(2);
    assertThat(exit.out()).isEmpty();
    assertThat(exit.programErr()).isEmpty();
    assertThat(exit.directory()).isEmptyDirectory();
    assertThat(exit.agentLines()).hasSize(1);
    return assertThat(exit.agentLines().get(0));
  }
}
