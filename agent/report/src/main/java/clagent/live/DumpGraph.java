package clagent.live;

import clagent.format.Places;
import clagent.format.event.WaitKind;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.LoaderLocks;
import clagent.format.waits.ThreadDump;
import clagent.format.waits.WaitEdge;
import clagent.format.waits.WaitGraph;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The waits in the text of a thread dump. A dump is of one instant, so a cycle in it is proof. */
final class DumpGraph extends WaitGraph<DumpedThread, String> {
  final Collection<DumpedThread> threads;
  private final Set<String> loaderClasses;
  private final Map<String, DumpedThread> holders = new HashMap<>();

  /** The threads that may hold a loader's lock. */
  private final Set<DumpedThread> loading = new HashSet<>();

  /** The function gives a class's supertypes; null where they are not known. */
  DumpGraph(
      ThreadDump dump,
      Set<String> knownLoaderClasses,
      Function<String, @Nullable Set<String>> supertypes) {
    threads = dump.threads().values();
    loaderClasses = knownLoaderClasses;
    for (DumpedThread thread : threads) {
      thread.held.keySet().forEach(address -> holders.put(address, thread));
      if (thread.held.values().stream().anyMatch(this::isLoaderClass)
          || thread.frames().stream().skip(1).anyMatch(LoaderLocks::loads)) {
        loading.add(thread);
      }
    }
    boolean showsAll = dump.isWhole() && threads.stream().allMatch(DumpedThread::showsAllFrames);
    new DumpedClassWaits(threads, supertypes)
        .edges(name -> name).stream()
            .filter(edge -> showsAll || edge.kind() == WaitKind.CLASS)
            .forEach(this::add);
    for (DumpedThread thread : threads) {
      if (thread.wantedClass == null) {
        addLockWait(thread, showsAll);
      }
    }
  }

  /** The classes whose initializers a thread is in, innermost first. */
  static List<String> initializersOf(DumpedThread thread) {
    return !thread.inInitializer
        ? List.of()
        : thread.frames().stream()
            .filter(frame -> frame.getMethodName().equals("<clinit>"))
            .map(StackTraceElement::getClassName)
            .toList();
  }

  /** The application code that led to a class's initializer. */
  static @Nullable String requesterOf(String className, DumpedThread thread) {
    return placeIn(
        thread.frames().stream()
            .dropWhile(
                f -> !(f.getClassName().equals(className) && f.getMethodName().equals("<clinit>")))
            .skip(1)
            .toList());
  }

  @Override
  public @Nullable String placeOf(DumpedThread thread) {
    return placeIn(thread.frames());
  }

  @Override
  protected @Nullable String callOf(DumpedThread thread) {
    return thread.frames().stream()
        .takeWhile(frame -> !isOfProgram(frame))
        .reduce((inner, outer) -> outer)
        .map(frame -> frame.getClassName() + "." + frame.getMethodName())
        .orElse(null);
  }

  private void addLockWait(DumpedThread waiter, boolean showsAll) {
    String address = waiter.wantedMonitor != null ? waiter.wantedMonitor : waiter.wantedLock;
    DumpedThread owner = waiter.holder != null ? waiter.holder : holders.get(address);
    String type = waiter.wantedType;
    boolean onLoader = isLoaderClass(type) || LoaderLocks.isAskedForIn(waiter.frames());
    boolean byTheJvm = address == null && isInTheJvm(waiter);
    if (owner == null && showsAll && waiter.isBlocked() && (byTheJvm || isLoaderClass(type))) {
      // A dump leaves out a loader's lock where the JVM takes it; its holder is loading a class.
      List<DumpedThread> others = loading.stream().filter(one -> !one.equals(waiter)).toList();
      owner = others.size() == 1 ? others.get(0) : null;
    }
    if (owner != null && !owner.equals(waiter) && waiter.waitsForGood()) {
      WaitKind kind = waiter.wantedLock != null ? WaitKind.LOCK : WaitKind.MONITOR;
      String target = type.isEmpty() ? "a class loader" : type;
      add(new WaitEdge<>(waiter, List.of(owner), kind, target, null, onLoader || byTheJvm));
    }
  }

  /** A native method may be waiting for any monitor, which no frame shows either. */
  private static boolean isInTheJvm(DumpedThread thread) {
    return thread.frames().stream()
        .limit(1)
        .anyMatch(top -> !top.isNativeMethod() || LoaderLocks.loads(top));
  }

  private boolean isLoaderClass(String type) {
    return loaderClasses.contains(type) || (type.endsWith("ClassLoader") && !type.contains(" "));
  }

  private static @Nullable String placeIn(List<StackTraceElement> frames) {
    return frames.stream().filter(DumpGraph::isOfProgram).findFirst().map(Places::of).orElse(null);
  }

  private static boolean isOfProgram(StackTraceElement frame) {
    String type = frame.getClassName();
    return frame.getModuleName() == null
        && !type.contains("/0x")
        && !type.startsWith("java.")
        && !type.startsWith("clagent.");
  }
}
