package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import targets.hosts.LateProperties;
import targets.hosts.LateZone;

/** What the JDK reads only once takes effect, or comes too late, just as it does untraced. */
class LatePropertiesIT {
  private static String run(Fork fork, String steps) {
    Exit exit = fork.target(LateProperties.class, steps.split(" ", -1)).runAsUntraced();
    assertThat(exit.agentLines()).noneMatch(line -> line.contains("lost"));
    return exit.succeeded().out();
  }

  @OnEachJdk
  void mainCanStillChooseTheTimeZone(Jdk jdk) {
    Exit exit = Fork.on(jdk).options("file=%t.jfr").target(LateZone.class).runAsUntraced();

    assertThat(exit.succeeded().out()).contains("Pacific/Chatham Pacific/Chatham");
  }

  @OnEachJdk
  void anEarlierAgentsTimeZoneStays(Jdk jdk) throws IOException {
    Path agent =
        Jars.of(Map.of("Premain-Class", LateProperties.class.getName()), LateProperties.class);

    assertThat(run(Fork.on(jdk).flags("-javaagent:" + agent), "zone")).contains("Asia/Tokyo");
  }

  @OnEachJdk
  void propertiesSetBeforeTheirFirstUseTakeEffect(Jdk jdk) {
    for (String options : List.of("quiet", "file=named.jfr", "file=none")) {
      assertThat(run(Fork.on(jdk).options(options), "set sort network security"))
          .contains("legacy sort", "IPv6 off", "security late");
    }
  }

  @OnEachJdk
  void propertiesSetAfterItOrClearedBeforeItDoNot(Jdk jdk) {
    for (String first : List.of("sort channel set", "sort selector set", "set clear")) {
      assertThat(run(Fork.on(jdk), first + " sort network")).doesNotContain("legacy sort");
    }
  }

  @OnEachJdk
  void theUsersOwnRecordingSettlesThemAsItDoesUntraced(Jdk jdk) {
    Fork fork = Fork.on(jdk).flags("-XX:StartFlightRecording", "-Xlog:jfr+startup=off");

    assertThat(run(fork, "set sort network")).contains("new sort");
  }
}
