package clagent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A JVM to launch: by default under the agent, in a new directory, with every class verified.
 *
 * <pre>{@code Fork.on(jdk).options("inits=all").target(Hello.class).run().succeeded().trace()}
 * </pre>
 */
public final class Fork {
  private static final Map<List<Object>, Exit> SHARED = new ConcurrentHashMap<>();

  private final Jdk jdk;
  private final List<String> flags = new ArrayList<>();
  private final List<String> lateFlags = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();
  private List<String> program = List.of();
  private String options = "";
  private boolean traced = true;
  private boolean verifyJdk = true;
  private @Nullable Path directory;
  private Duration timeout = Duration.ofSeconds(90);

  private Fork(Jdk jdk) {
    this.jdk = jdk;
  }

  public static Fork on(Jdk jdk) {
    return new Fork(jdk);
  }

  /** Runs {@code java -jar cl-agent.jar} with these arguments. */
  public static Exit reportTool(String... arguments) {
    return on(Jdk.current()).untraced().stockVerification().jar(Built.AGENT_JAR, arguments).run();
  }

  /** The agent's options, as a user types them. */
  public Fork options(String options) {
    this.options = options;
    return this;
  }

  public Fork untraced() {
    traced = false;
    return this;
  }

  /** JVM flags that go before our -javaagent. */
  public Fork flags(String... flags) {
    this.flags.addAll(List.of(flags));
    return this;
  }

  /** JVM flags that go after our -javaagent, such as a later agent. */
  public Fork flagsAfterAgent(String... flags) {
    lateFlags.addAll(List.of(flags));
    return this;
  }

  /** Leaves out -Xverify:all, which a class-data archive may not go with. */
  public Fork stockVerification() {
    verifyJdk = false;
    return this;
  }

  public Fork env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public Fork in(Path directory) {
    this.directory = directory;
    return this;
  }

  /** For each wait, be it for a line or for the exit. */
  public Fork timeout(Duration timeout) {
    this.timeout = timeout;
    return this;
  }

  /** A program from the package targets. */
  public Fork target(Class<?> main, String... arguments) {
    return program("-cp", Built.TARGETS.toString(), main.getName()).arguments(arguments);
  }

  public Fork sample(String... arguments) {
    return jar(Built.SAMPLE_JAR, arguments);
  }

  public Fork jar(Path jar, String... arguments) {
    return program("-jar", jar.toString()).arguments(arguments);
  }

  /** Any other launch, such as {@code "-p", path, "-m", module}. */
  public Fork program(String... words) {
    program = new ArrayList<>(List.of(words));
    return this;
  }

  public Running start() {
    return start(traced, directory);
  }

  private Running start(boolean withAgent, @Nullable Path where) {
    ProcessBuilder builder = new ProcessBuilder(command(withAgent));
    builder.directory((where == null ? Built.newDirectory("jdk" + jdk.feature()) : where).toFile());
    // The launcher announces each of these on standard error.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(builder.environment()::remove);
    builder.environment().putAll(environment);
    return new Running(jdk, builder, timeout);
  }

  public Exit run() {
    try (Running running = start()) {
      return running.awaitExit();
    }
  }

  /** Like {@link #run}, but tests that ask for the same launch share one. */
  public Exit runOnce() {
    List<Object> key = List.of(command(traced), Map.copyOf(environment), String.valueOf(directory));
    return SHARED.computeIfAbsent(key, unused -> run());
  }

  /** Runs without the agent and with it, and asserts the same output and exit status. */
  public Exit runAsUntraced() {
    Exit plain;
    try (Running running = start(false, directory)) {
      plain = running.awaitExit();
    }
    Exit exit = run();
    assertThat(exit.programErr()).as("standard error").isEqualTo(plain.programErr());
    assertThat(exit.out()).as("standard output").isEqualTo(plain.out());
    assertThat(exit.status()).as("exit status of %s", exit).isEqualTo(plain.status());
    return exit;
  }

  private Fork arguments(String... arguments) {
    program.addAll(List.of(arguments));
    return this;
  }

  private List<String> command(boolean withAgent) {
    List<String> command = new ArrayList<>(List.of(jdk.tool("java")));
    if (verifyJdk) {
      // Only this verifies the JDK classes that the agent weaves.
      command.add("-Xverify:all");
    }
    command.addAll(flags);
    if (withAgent) {
      command.add("-javaagent:" + Built.AGENT_JAR + (options.isEmpty() ? "" : "=" + options));
    }
    command.addAll(lateFlags);
    command.addAll(program);
    return command;
  }
}
