package clagent.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A forked process. Closing it kills it, if it still runs. */
public final class Running implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(10);

  private final Jdk jdk;
  private final ProcessBuilder builder;
  private final Duration timeout;
  private final Path out;
  private final Path err;
  private final Process process;

  Running(Jdk jdk, ProcessBuilder builder, Duration timeout) {
    this.jdk = jdk;
    this.builder = builder;
    this.timeout = timeout;
    Path logs = Built.newDirectory("output");
    out = logs.resolve("out");
    err = logs.resolve("err");
    try {
      process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long pid() {
    return process.pid();
  }

  public Path directory() {
    return builder.directory().toPath();
  }

  /** The first whole line, of either stream, that holds this text. */
  public String awaitLine(String text) {
    return await(
        "a line with '" + text + "'",
        () ->
            Stream.of(out, err).flatMap(Running::lines).filter(l -> l.contains(text)).findFirst());
  }

  /** Asks again and again until there is an answer; fails once the process or the time is gone. */
  public <T> T await(String what, Supplier<Optional<T>> probe) {
    long start = System.nanoTime();
    while (true) {
      boolean lastChance = !process.isAlive() || System.nanoTime() - start > timeout.toNanos();
      Optional<T> answer = probe.get();
      if (answer.isPresent()) {
        return answer.get();
      }
      if (lastChance) {
        throw new AssertionError(
            "Waited in vain for %s from %s%n%s%s"
                .formatted(what, builder.command(), read(out), read(err)));
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Where the recording goes by default. */
  public Path recording() {
    return directory().resolve("cl-agent-" + pid() + ".jfr");
  }

  /** The recording so far, once it is as wanted. A copy that a flush fell into is taken again. */
  public Trace awaitTrace(Predicate<Trace> wanted) {
    return await(
        "the recording",
        () -> {
          try {
            Path copy =
                Files.write(out.resolveSibling("copy.jfr"), Files.readAllBytes(recording()));
            return Optional.of(Trace.read(copy)).filter(wanted);
          } catch (IOException | UncheckedIOException notYet) {
            return Optional.empty();
          }
        });
  }

  public Exit awaitExit() {
    int status =
        await(
            "the exit",
            () -> process.isAlive() ? Optional.empty() : Optional.of(process.exitValue()));
    return new Exit(builder.command(), directory(), pid(), status, read(out), read(err));
  }

  /** Writes a line to its standard input. */
  public void send(String line) {
    try {
      process.getOutputStream().write((line + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** SIGTERM. */
  public Exit terminate() {
    // Process.destroy would also close its standard input, on which it may be waiting.
    process.toHandle().destroy();
    return awaitExit();
  }

  /** SIGKILL. */
  public Exit kill() {
    process.toHandle().destroyForcibly();
    return awaitExit();
  }

  /** Runs a diagnostic command in it, and returns what that printed. */
  public String jcmd(String... words) {
    List<String> command = new ArrayList<>(List.of(jdk.tool("jcmd"), Long.toString(pid())));
    command.addAll(List.of(words));
    ProcessBuilder jcmd = new ProcessBuilder(command).directory(builder.directory());
    try (Running running = new Running(jdk, jcmd, timeout)) {
      return running.awaitExit().succeeded().out();
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }

  private static Stream<String> lines(Path file) {
    String text = read(file);
    return text.substring(0, text.lastIndexOf('\n') + 1).lines();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
