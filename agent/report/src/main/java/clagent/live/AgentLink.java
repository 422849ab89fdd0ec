package clagent.live;

import clagent.analysis.BadRecordingException;
import clagent.format.Rendezvous;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.ThreadDump;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The agent in a JVM, as its threads show it.
 *
 * @param recording the path as that JVM knows it; null where it writes none
 */
public record AgentLink(boolean tracing, @Nullable String recording) {
  private static final Duration POLL = Duration.ofMillis(20);

  public static AgentLink in(ThreadDump dump) {
    List<String> names = dump.threads().values().stream().map(DumpedThread::name).toList();
    return new AgentLink(
        names.contains(Rendezvous.WATCH_THREAD),
        names.stream()
            .filter(name -> name.startsWith(Rendezvous.RECORDING_THREAD))
            .map(name -> name.substring(Rendezvous.RECORDING_THREAD.length()))
            .findFirst()
            .orElse(null));
  }

  /** Where we find the recording; null where there is none. */
  public @Nullable Path file(LiveJvm jvm) throws BadRecordingException {
    String path = recording;
    return path == null ? null : jvm.within(LiveJvm.PATIENCE, () -> jvm.here(path));
  }

  /** Has the agent write all that it knows, and says whether it did. */
  public static boolean update(LiveJvm jvm, Path recording) {
    Path asking = Path.of(recording + Rendezvous.ASKING);
    asking.toFile().deleteOnExit();
    try {
      Files.createFile(asking);
      jvm.give(asking); // In /tmp, only its owner can delete it.
    } catch (FileAlreadyExistsException asked) {
      // One answer serves both.
    } catch (IOException e) {
      return false;
    }
    return await(() -> !Files.exists(asking), LiveJvm.PATIENCE);
  }

  static boolean await(BooleanSupplier condition, Duration limit) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > limit.toNanos()) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return true;
  }
}
