package clagent.live;

import static java.util.stream.Collectors.toSet;

import clagent.analysis.BadRecordingException;
import clagent.analysis.ListedLoader;
import clagent.analysis.Words;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.ThreadDump;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts the diagnostic commands to a running JVM. Each stops it, so none is run without need. */
public final class Examination {
  /** The JVM's time to draw the tree grows with the square of their number. */
  private static final int MOST_LOADERS = 3000;

  private static final int MOST_HIERARCHIES = 16;

  /** As the agent's option stall has it. */
  private static final Duration STALL = Duration.ofSeconds(1);

  /** A class or an interface in VM.class_hierarchy, with its loader. */
  private static final Pattern TYPE = Pattern.compile("([^\\s|-][^\\s|/]*)/(?:null|0x)");

  private Examination() {}

  /** The dump is one that was just taken. */
  public static Glance of(LiveJvm jvm, ThreadDump first) throws BadRecordingException {
    long start = System.nanoTime();
    List<String> notes = new ArrayList<>();
    List<ListedLoader> loaders = loaders(jvm, notes);
    ThreadDump dump = first;
    ThreadEvidence.Earlier earlier = null;
    if (first.threads().values().stream().anyMatch(thread -> thread.inInitializer)) {
      AgentLink.await(() -> false, STALL.minusNanos(System.nanoTime() - start));
      earlier = new ThreadEvidence.Earlier(first, Duration.ofNanos(System.nanoTime() - start));
      // Only -l names a lock's owner, and it walks the whole heap to do so.
      dump =
          needsLockOwners(first) ? ThreadDump.parse(jvm.command("Thread.print -l")) : jvm.threads();
    }
    Set<String> loaderClasses = loaders.stream().map(loader -> loader.className).collect(toSet());
    DumpGraph graph = new DumpGraph(dump, loaderClasses, supertypes(jvm, dump)::get);
    String what = "Java " + jvm.version() + ", " + Words.count(dump.threads().size(), "thread");
    return Glance.of(jvm.name(), what, new ThreadEvidence(graph, earlier), loaders, notes);
  }

  private static List<ListedLoader> loaders(LiveJvm jvm, List<String> notes)
      throws BadRecordingException {
    LoaderListing listing = new LoaderListing(jvm.command("VM.classloader_stats"), jvm.metaspace());
    if (listing.flat().size() <= MOST_LOADERS) {
      return listing.tree(jvm.command("VM.classloaders show-classes=true verbose=true"));
    }
    notes.add(
        "with over %s loaders, listing their parents and classes would stop the JVM for long"
            .formatted(Words.number(MOST_LOADERS)));
    return listing.flat();
  }

  /** The JVM names the owners by itself in a cycle that has no class in it. */
  private static boolean needsLockOwners(ThreadDump dump) {
    var threads = dump.threads().values();
    return threads.stream().anyMatch(thread -> thread.wantedClass != null)
        && threads.stream().anyMatch(Examination::isInitializingBehindALock);
  }

  private static boolean isInitializingBehindALock(DumpedThread thread) {
    return thread.inInitializer && thread.wantedLock != null && thread.wantedType.endsWith("Lock");
  }

  /** Of the classes that are waited for, and whose own initializers are not running. */
  private static Map<String, Set<String>> supertypes(LiveJvm jvm, ThreadDump dump)
      throws BadRecordingException {
    var threads = dump.threads().values();
    Set<String> running =
        threads.stream().flatMap(one -> DumpGraph.initializersOf(one).stream()).collect(toSet());
    Map<String, Set<String>> supertypes = new HashMap<>();
    for (DumpedThread thread : threads) {
      String name = thread.wantedClass;
      if (name != null
          && name.codePoints().allMatch(c -> c == '.' || Character.isJavaIdentifierPart(c))
          && !running.contains(name)
          && !supertypes.containsKey(name)
          && supertypes.size() < MOST_HIERARCHIES) {
        String hierarchy = jvm.command("VM.class_hierarchy -i " + name);
        supertypes.put(
            name, TYPE.matcher(hierarchy).results().map(type -> type.group(1)).collect(toSet()));
      }
    }
    return supertypes;
  }
}
