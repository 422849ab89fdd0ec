package clagent.trace;

import clagent.Stderr;
import clagent.classes.Loaders;
import clagent.count.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/**
 * Runs the transformer once before it is installed. Whatever it needs is then loaded, so it cannot
 * come to need a JDK class while that class is passing through it.
 */
final class WarmUp {
  private WarmUp() {}

  static void run(Transformer transformer) throws ReflectiveOperationException {
    ThreadTrace thread = ThreadTrace.current();
    Hop.current(thread, "");
    Tally.AGENT_NANOS.add(0);
    Stderr.printable("");
    ClassLoader agent = Objects.requireNonNull(Loaders.AGENT);
    for (Class<?> type : new Class<?>[] {OtherAgents.Pass.class, Definition.class, Request.class}) {
      Class.forName(type.getName(), true, agent);
    }
    try (InputStream in = agent.getResourceAsStream("clagent/trace/Repeats.class")) {
      byte[] sample = Objects.requireNonNull(in).readAllBytes();
      transformer.read(agent.getUnnamedModule(), null, "sample", null, null, sample);
      Loaders.of((ClassLoader) null).classes.remove("sample");
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
