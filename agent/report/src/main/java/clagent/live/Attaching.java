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

  private static final Duration LOOK_AGAIN = Duration.ofSeconds(5);

  /** It joins the JVM's class path for good, where the program may open it by its path. */
  private static final String COPY = "cl-agent.jar";

  private Attaching() {}

  /** The JVMs that this user can see, with what each runs. None of them notices. */
  public static Map<Long, String> candidates() throws BadRecordingException {
    LiveJvm.requireModule();
    return AttachApi.visible();
  }

  /** Returns the lines for the user. */
  public static List<String> attach(LiveJvm jvm, Path jar, String options)
      throws BadRecordingException {
    MetaspaceRoom.require(jvm);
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
      folder.keep(COPY);
      awaitReply(jvm, reply);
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

  private static void awaitReply(LiveJvm jvm, Path reply) throws BadRecordingException {
    long start = System.nanoTime();
    while (!AgentLink.await(() -> Files.exists(reply), LOOK_AGAIN)) {
      boolean atWork =
          jvm.threads().threads().values().stream()
              .anyMatch(thread -> thread.name().equals(Rendezvous.ATTACH_THREAD));
      if (!atWork && !Files.exists(reply)) {
        throw jvm.refusal(
            "the agent could not start, and says why on that JVM's standard error; a security"
                + " manager must grant the jar AllPermission. report PID needs no agent");
      } else if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw jvm.refusal("the agent is loaded, and does not answer; try report " + jvm.pid);
      }
    }
  }

  /** A copy, where the JVM may not see ours or would misread its path. */
  private static String reachable(Path jar, LiveJvm jvm, SharedFolder folder) throws IOException {
    String path = jar.toString();
    boolean plain = path.chars().allMatch(c -> c < 0x7F && c != '=');
    if (plain && jvm.otherUser() == null && jvm.here(path).equals(jar)) {
      return path;
    }
    Files.copy(jar, folder.file(COPY));
    return folder.insideJvm(COPY);
  }
}
