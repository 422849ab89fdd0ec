package clagent.live;

import clagent.analysis.BadRecordingException;
import clagent.format.waits.ThreadDump;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running JVM that is fit to be asked. Every question has a time limit. */
public final class LiveJvm {
  static final Duration PATIENCE = Duration.ofSeconds(20);
  static final String ATTACH_IS_OFF =
      "attaching is disabled by -XX:+DisableAttachMechanism; kill -QUIT makes it print a thread"
          + " dump, which report reads, or restart it with -javaagent";

  private static final Duration HEAP_PATIENCE = Duration.ofHours(1);
  private static final int OLDEST_RELEASE = 17;
  private static final Pattern VERSION = Pattern.compile("(?m)^JDK ((\\d{1,4})\\S*)");
  private static final String SILENT =
      "it does not answer; it may be in a long collection, or short of CPU. Try again; if it never"
          + " answers, jhsdb jstack --pid reads its threads from outside";

  final long pid;
  private final @Nullable LinuxProcess process;
  private String version = "";

  LiveJvm(long pid) {
    this.pid = pid;
    this.process = LinuxProcess.isAvailable() ? new LinuxProcess(pid) : null;
  }

  public static LiveJvm open(long pid) throws BadRecordingException {
    LiveJvm jvm = new LiveJvm(pid);
    requireModule();
    String obstacle = jvm.within(PATIENCE, jvm::obstacle);
    if (obstacle != null) {
      throw jvm.refusal(obstacle);
    }
    Matcher version = VERSION.matcher(jvm.command("VM.version"));
    if (!version.find()) {
      throw jvm.refusal("it does not say which Java it is; cl-agent needs a HotSpot JVM");
    } else if (Integer.parseInt(version.group(2)) < OLDEST_RELEASE) {
      throw jvm.refusal(
          "it runs Java %s, which is too old: cl-agent needs %d or later; jstack shows its threads"
              .formatted(version.group(1), OLDEST_RELEASE));
    }
    jvm.version = version.group(1);
    return jvm;
  }

  static void requireModule() throws BadRecordingException {
    if (ModuleLayer.boot().findModule("jdk.attach").isEmpty()) {
      throw new BadRecordingException(
          System.getProperty("java.home"),
          "this Java lacks the module jdk.attach; run the command with a JDK's java");
    }
  }

  public String name() {
    return "process " + pid;
  }

  public String version() {
    return version;
  }

  public ThreadDump threads() throws BadRecordingException {
    return ThreadDump.parse(command("Thread.print"));
  }

  String metaspace() throws BadRecordingException {
    return command("VM.metaspace basic scale=1");
  }

  /** Stops the JVM for a full collection, and for as long as the writing takes. */
  public Path dumpHeap(SharedFolder folder) throws BadRecordingException {
    String file = "heap.hprof";
    Path here = folder.file(file);
    String command = "GC.heap_dump \"" + folder.insideJvm(file) + "\"";
    String said = within(HEAP_PATIENCE, () -> AttachApi.command(pid, command));
    if (!said.contains("Heap dump file created")) {
      throw refusal("it could not dump its heap: " + said.strip().replaceAll("\\s+", " "));
    }
    return here;
  }

  String command(String command) throws BadRecordingException {
    return within(PATIENCE, () -> AttachApi.command(pid, command));
  }

  /** Where we find the file that the JVM knows by this absolute path. */
  Path here(String path) throws IOException {
    return process == null ? Path.of(path) : process.root().resolve(path.substring(1));
  }

  @Nullable Integer otherUser() throws IOException {
    return process == null ? null : process.otherUser();
  }

  /** Makes a file its user's, where we are root and it is not. */
  void give(Path file) throws IOException {
    Integer user = otherUser();
    if (user != null) {
      Files.setAttribute(file, "unix:uid", user, LinkOption.NOFOLLOW_LINKS);
    }
  }

  String temporaryFolder() {
    return process == null ? System.getProperty("java.io.tmpdir") : "/tmp";
  }

  BadRecordingException refusal(String reason) {
    return new BadRecordingException(name(), reason);
  }

  /** The attach API waits for good, so each call runs on a thread that can be left behind. */
  <T extends @Nullable Object> T within(Duration limit, Callable<T> call)
      throws BadRecordingException {
    FutureTask<T> task = new FutureTask<>(call);
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException | InterruptedException e) {
      throw refusal(SILENT);
    } catch (ExecutionException e) {
      throw refusal(explain(e.getCause() == null ? e : e.getCause()));
    }
  }

  private @Nullable String obstacle() throws IOException {
    if (pid == ProcessHandle.current().pid() || ProcessHandle.of(pid).isEmpty()) {
      return "there is no such process, nor a file of that name; attach with no pid lists the JVMs";
    } else if (process != null) {
      return process.obstacle();
    }
    return AttachApi.visible().containsKey(pid)
        ? null
        : "it is not a JVM that this user can see; attach with no pid lists those";
  }

  private String explain(Throwable fault) {
    String said = String.valueOf(fault.getMessage());
    if (ProcessHandle.of(pid).isEmpty() || fault instanceof NoSuchFileException) {
      return "it has ended";
    } else if (said.contains("does not support the attach mechanism")) {
      return ATTACH_IS_OFF;
    } else if (said.contains("EnableDynamicAgentLoading")) {
      return "dynamic agents are disabled by -XX:-EnableDynamicAgentLoading; report "
          + pid
          + " needs none, or restart it with -javaagent";
    } else if (said.contains("java.instrument")) {
      return "its Java lacks the module java.instrument, which agents need; report "
          + pid
          + " needs none";
    } else if (said.contains("doesn't respond") || said.contains("not ready to participate")) {
      return SILENT;
    } else if (said.contains("Permission denied") || said.contains("not permitted")) {
      return "no permission (" + said + "); run this as the user that it runs as";
    }
    return "cannot talk to it: " + fault;
  }
}
