package clagent.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.OnEachJdk;
import clagent.testing.Trace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import targets.hosts.OwnJfr;

/** The JVM's recorder is the program's. */
class OwnJfrIT {
  @OnEachJdk
  void theRecorderStaysOffAndTheProgramsEventsWithIt(Jdk jdk) throws IOException {
    Exit exit = Fork.on(jdk).target(OwnJfr.class, "events").runAsUntraced().succeeded();
    assertThat(exit.out()).startsWith("false false null");
    assertThat(Files.readString(exit.recording(), StandardCharsets.ISO_8859_1))
        .contains("OwnJfr")
        .doesNotContain(OwnJfr.PRIVATE);
  }

  @Test
  void aHookThatWaitsForAStreamEnds() {
    assertThat(Fork.on(Jdk.current()).target(OwnJfr.class, "stream").run().succeeded().out())
        .contains("hook ended");
  }

  @Test
  void bothRecordingsSurviveAHookThatHalts() {
    Exit exit =
        Fork.on(Jdk.current())
            .flags("-XX:StartFlightRecording=filename=user.jfr")
            .target(OwnJfr.class, "halt", "user.jfr")
            .run()
            .succeeded();
    Trace.read(exit.directory().resolve("user.jfr")).definitions(OwnJfr.class.getName()).single();
    exit.trace().definitions(OwnJfr.class.getName()).single();
    assertThat(exit.trace().events("jdk.JVMInformation")).isEmpty();
  }
}
