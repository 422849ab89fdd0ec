package benchmarks.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** One process. What it prints goes to a file in its scratch directory; closing it kills it. */
public final class Run implements AutoCloseable {
  private static final long POLL_NANOS = 10_000_000;

  private final List<String> command;
  private final Path log;
  private final Process process;
  private final long startedAt = System.currentTimeMillis();
  private final long startNanos = System.nanoTime();
  private long nanos;

  private Run(ProcessBuilder builder, Path log) throws IOException {
    this.command = builder.command();
    this.log = log;
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    this.process = builder.start();
  }

  public static Run start(List<String> command, Path scratch) throws IOException {
    Path log = scratch.resolve("log");
    return new Run(
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()), log);
  }

  public static Run toEnd(List<String> command, Path scratch) throws IOException {
    return start(command, scratch).await();
  }

  /** For a command whose standard output is too large to keep. */
  public static Run discardingOutput(List<String> command, Path scratch) throws IOException {
    File log = scratch.resolve("log").toFile();
    ProcessBuilder builder = new ProcessBuilder(command).redirectError(log);
    return new Run(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD), log.toPath()).await();
  }

  /** Ends its standard input, and waits for it to succeed. */
  public Run await() throws IOException {
    process.getOutputStream().close();
    try {
      int status = process.waitFor();
      nanos = System.nanoTime() - startNanos;
      if (status != 0) {
        throw failure("exited with status " + status);
      }
    } catch (InterruptedException e) {
      close();
      throw failure("was interrupted");
    }
    return this;
  }

  /** Pauses briefly, and tells whether it still runs. */
  public boolean poll() {
    LockSupport.parkNanos(POLL_NANOS);
    return process.isAlive();
  }

  /** What follows this text on the first line that starts with it, once there is one. */
  public String line(String start) throws IOException {
    for (boolean alive = true; lines(start).isEmpty(); alive = poll()) {
      if (!alive) {
        throw failure("never printed '" + start + "'");
      }
    }
    return lines(start).get(0);
  }

  /** The same for all such lines so far. */
  public List<String> lines(String start) throws IOException {
    String text = new String(Files.readAllBytes(log), UTF_8);
    return text.substring(0, text.lastIndexOf('\n') + 1)
        .lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()).strip())
        .toList();
  }

  /** In milliseconds since the epoch. */
  public long startedAt() {
    return startedAt;
  }

  public double seconds() {
    return nanos / 1e9;
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }

  private Failed failure(String what) throws IOException {
    List<String> all = lines("");
    String last = String.join("\n", all.subList(Math.max(0, all.size() - 5), all.size()));
    return new Failed("%s%n%s; %s ends:%n%s".formatted(String.join(" ", command), what, log, last));
  }
}
