package clagent.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What /proc says of a process. Attaching sends SIGQUIT, which ends most programs and makes a JVM
 * that cannot be attached to print its threads, so all that can be known beforehand is checked.
 */
final class LinuxProcess {
  private static final Path SELF = Path.of("/proc/self");
  private static final long SIGQUIT = 1 << 2;
  private static final String NO_ATTACH = "-XX:+DisableAttachMechanism";

  private final long pid;
  private final Path folder;

  LinuxProcess(long pid) {
    this.pid = pid;
    this.folder = Path.of("/proc/" + pid);
  }

  static boolean isAvailable() {
    return Files.exists(SELF.resolve("maps"));
  }

  /** Why it must not be signalled, with the way on; null where it may. */
  @Nullable String obstacle() throws IOException {
    String state = status(folder, "State").get(0);
    String leader = status(folder, "Tgid").get(0);
    if (!leader.equals(Long.toString(pid))) {
      return "that is a thread of process " + leader + "; give that number";
    } else if (state.equals("Z")) {
      return "it has ended";
    }
    String maps;
    try {
      maps = read("maps");
    } catch (AccessDeniedException denied) {
      String user = Files.getOwner(folder).getName();
      return "it belongs to user %s, or is shielded from you; run this as that user (sudo -u %s), or inside its container"
          .formatted(user, user);
    }
    if (!maps.contains("/libjvm.so")) {
      return "it is not a JVM, but " + read("comm").strip() + "; attach with no pid lists the JVMs";
    } else if (maps.contains("/libj9vm")) {
      return "it runs OpenJ9, and cl-agent needs a HotSpot JVM";
    } else if (state.equalsIgnoreCase("T")) {
      return "it is stopped, and would not answer; let it go on with kill -CONT " + pid;
    }
    return listens() ? null : whyNotToSignal();
  }

  /** Where its files are for us: below /proc, if it has mounts of its own. */
  Path root() throws IOException {
    boolean sameMounts =
        Files.readSymbolicLink(folder.resolve("ns/mnt"))
            .equals(Files.readSymbolicLink(SELF.resolve("ns/mnt")));
    return sameMounts ? Path.of("/") : folder.resolve("root");
  }

  /** Its effective user, where that is not ours. */
  @Nullable Integer otherUser() throws IOException {
    String user = status(folder, "Uid").get(1);
    return user.equals(status(SELF, "Uid").get(1)) ? null : Integer.valueOf(user);
  }

  private boolean listens() throws IOException {
    List<String> pids = status(folder, "NSpid");
    String own = pids.isEmpty() ? Long.toString(pid) : pids.get(pids.size() - 1);
    return Files.exists(folder.resolve("root/tmp/.java_pid" + own)) && hasThread("Attach Listener");
  }

  private @Nullable String whyNotToSignal() throws IOException {
    String flags = read("environ") + read("cmdline");
    if (flags.lastIndexOf(NO_ATTACH) > flags.lastIndexOf(NO_ATTACH.replace('+', '-'))) {
      return LiveJvm.ATTACH_IS_OFF;
    } else if (!Files.isWritable(folder.resolve("root/tmp"))) {
      return "its /tmp is read-only or absent, so it cannot answer; kill -QUIT makes it print a"
          + " thread dump, which report reads";
    }
    long caught = Long.parseUnsignedLong(status(folder, "SigCgt").get(0), 16);
    // Java 8 gives its threads no names of their own.
    return (caught & SIGQUIT) != 0 && hasThread("Signal Dispatch")
        ? null
        : "it takes no attach signal: its Java is older than 17, it runs with -Xrs, or it is still"
            + " starting; try again, or restart it with -javaagent on Java 17 or later";
  }

  private boolean hasThread(String name) throws IOException {
    try (Stream<Path> threads = Files.list(folder.resolve("task"))) {
      for (Path thread : threads.toList()) {
        try {
          if (Files.readString(thread.resolve("comm"), ISO_8859_1).startsWith(name)) {
            return true;
          }
        } catch (NoSuchFileException ended) {
          // The thread ended after it was listed.
        }
      }
    }
    return false;
  }

  private String read(String file) throws IOException {
    return Files.readString(folder.resolve(file), ISO_8859_1);
  }

  private static List<String> status(Path process, String key) throws IOException {
    return Files.readAllLines(process.resolve("status"), ISO_8859_1).stream()
        .filter(line -> line.startsWith(key + ":"))
        .flatMap(line -> Stream.of(line.split("\\s+")).skip(1))
        .toList();
  }
}
