package clagent.launch;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.format.Rendezvous;
import clagent.hotspot.Feature;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent in a JVM that is running, and reports to the command that asked. It has a thread
 * of its own, so that the JVM goes on answering diagnostic commands whatever happens.
 */
public final class Attachment extends AgentThread {
  private final Instrumentation instrumentation;
  private final String argument;
  private final String jar;
  private final boolean again;

  /** The argument is a folder from the command line or, from another tool, the options. */
  Attachment(String argument, Instrumentation instrumentation, String jar, boolean again) {
    super(Rendezvous.ATTACH_THREAD);
    this.argument = argument;
    this.instrumentation = instrumentation;
    this.jar = jar;
    this.again = again;
  }

  /** For the command line: what is wrong with these options, if anything. */
  public static @Nullable String faultIn(String options) {
    try {
      Options.parse(options);
      return null;
    } catch (Options.Invalid invalid) {
      return invalid.getMessage();
    }
  }

  @Override
  protected void work() throws IOException {
    File options = new File(argument, Rendezvous.OPTIONS);
    if (!options.isFile()) {
      attach(argument);
      return;
    }
    List<String> said = Collections.synchronizedList(new ArrayList<>());
    boolean done;
    Stderr.divertTo(said);
    try (InputStream in = new FileInputStream(options)) {
      done = attach(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } finally {
      Stderr.divertTo(null);
    }
    said.add(0, done ? Rendezvous.DONE : Rendezvous.FAILED);
    File draft = new File(argument, Rendezvous.REPLY + ".part");
    try (OutputStream out = new FileOutputStream(draft)) {
      out.write(String.join("\n", said).getBytes(StandardCharsets.UTF_8));
    }
    draft.renameTo(new File(argument, Rendezvous.REPLY));
  }

  private boolean attach(String options) {
    if (again) {
      Stderr.say("the agent has been loaded before, and starts only once; nothing was changed");
      return false;
    }
    try {
      Agent.start(Options.parse(options), instrumentation, jar, true);
      return Feature.TRACING.isOn();
    } catch (Options.Invalid invalid) {
      Stderr.say(String.valueOf(invalid.getMessage()));
    } catch (IOException | RuntimeException | Error fault) {
      Stderr.say("the agent could not start: " + fault);
    }
    return false;
  }
}
