package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Fork;
import clagent.testing.Jdk;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;

/** What the report tool said, when run in this JVM. */
record Answer(int status, String out, String err) {
  static Answer to(Object... arguments) {
    return run(false, arguments);
  }

  static Answer onATerminalTo(Object... arguments) {
    return run(true, arguments);
  }

  static Path recordingOf(Class<?> program, String... arguments) {
    return Fork.on(Jdk.current()).target(program, arguments).runOnce().succeeded().recording();
  }

  private static Answer run(boolean terminal, Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = new Cli(out, err, terminal).run(words);
    return new Answer(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Asserts success, and joins lines that were wrapped. */
  String text() {
    assertThat(status).as(err).isZero();
    return out.replaceAll("\\s+", " ");
  }

  JsonObject json() {
    assertThat(status).as(err).isZero();
    return JsonParser.parseString(out).getAsJsonObject();
  }

  /** Asserts exit status 2, no output, and one line that holds these words. */
  void refused(String... words) {
    assertThat(status).as(toString()).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1).contains(words);
  }
}
