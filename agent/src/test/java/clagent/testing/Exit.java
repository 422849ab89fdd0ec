package clagent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** What a process left behind. */
public record Exit(
    List<String> command, Path directory, long pid, int status, String out, String err) {
  private static final String MARK = "[cl-agent]";

  /** Asserts exit status 0. */
  public Exit succeeded() {
    assertThat(status).as("exit status of %s", this).isZero();
    return this;
  }

  /** The agent's lines on standard error. */
  public List<String> agentLines() {
    return err.lines().filter(line -> line.startsWith(MARK)).toList();
  }

  /** All other lines on standard error: the program's and the JVM's. */
  public List<String> programErr() {
    return err.lines().filter(line -> !line.startsWith(MARK)).toList();
  }

  /** Where the recording goes by default. */
  public Path recording() {
    return directory.resolve("cl-agent-" + pid + ".jfr");
  }

  public Trace trace() {
    assertThat(recording()).as("recording of %s", this).isNotEmptyFile();
    return Trace.read(recording());
  }

  @Override
  public String toString() {
    return "%s%nin %s%n%s%s".formatted(String.join(" ", command), directory, out, err);
  }
}
