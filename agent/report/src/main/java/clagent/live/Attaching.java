package clagent.live;

import clagent.analysis.BadRecordingException;
import clagent.format.Rendezvous;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Loads the agent into a running JVM, and brings back what it has to say. */
public final class Attaching {
  /** The agent reads each class that is there already. */
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private Attaching() {}

  /** The JVMs that this user can see, with what each runs. None of them notices. */
  public static Map<Long, String> candidates() throws BadRecordingException {
    LiveJvm.requireModule();
    return AttachApi.visible();
  }

  /** Returns the lines for the user. */
  public static List<String> attach(LiveJvm jvm, Path jar, String options)
      throws BadRecordingException {
    try (SharedFolder folder = new SharedFolder(jvm)) {
      Files.writeString(folder.file(Rendezvous.OPTIONS), options);
      String jarThere = reachable(jar, jvm, folder);
      Path reply = folder.file(Rendezvous.REPLY);
      folder.handOver();
      jvm.within(
          LiveJvm.PATIENCE,
          () -> {
            AttachApi.loadAgent(jvm.pid, jarThere, folder.insideJvm(""));
            return true;
          });
      AgentLink.await(() -> Files.exists(reply) || ProcessHandle.of(jvm.pid).isEmpty(), PATIENCE);
      if (!Files.exists(reply)) {
        throw jvm.refusal(
            ProcessHandle.of(jvm.pid).isEmpty()
                ? "it has ended"
                : "the agent is loaded, and does not answer; try report " + jvm.pid);
      }
      List<String> lines = Files.readAllLines(reply);
      List<String> said = lines.subList(1, lines.size());
      if (!lines.get(0).equals(Rendezvous.DONE)) {
        throw jvm.refusal(String.join("; ", said));
      }
      return said;
    } catch (IOException e) {
      throw jvm.refusal("cannot pass files to it: " + e);
    }
  }

  /**
   * A copy, where the JVM may not see ours or would misread its path. It keeps the copy open, and
   * so outlives its deletion.
   */
  private static String reachable(Path jar, LiveJvm jvm, SharedFolder folder) throws IOException {
    String path = jar.toString();
    boolean plain = path.chars().allMatch(c -> c < 0x7F && c != '=');
    if (plain && jvm.otherUser() == null && jvm.here(path).equals(jar)) {
      return path;
    }
    String copy = "cl-agent.jar";
    Files.copy(jar, folder.file(copy));
    return folder.insideJvm(copy);
  }
}
