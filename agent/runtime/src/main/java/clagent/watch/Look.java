package clagent.watch;

import clagent.classes.Loaders;
import clagent.format.event.LoaderRef;
import clagent.format.waits.DumpedThread;
import clagent.format.waits.ThreadDump;
import clagent.format.waits.WaitEdge;
import clagent.format.waits.WaitGraph;
import clagent.hotspot.Feature;
import clagent.hotspot.ThreadNatives;
import clagent.trace.Initialization;
import clagent.trace.Request;
import clagent.trace.Tracing;
import java.lang.instrument.Instrumentation;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One look at this JVM's threads. Its thread dump is read here and dropped: JFR's jdk.ThreadDump
 * would put every thread's stack in every recording.
 */
final class Look extends WaitGraph<Actor, Class<?>> {
  private final Loaders loaders;
  private final long dumpNanos;
  private final Map<Actor, Stack> stacks;
  private final Map<Actor, String> loading = new HashMap<>();
  private final boolean seesClassWaits;

  Look(Instrumentation instrumentation, Tracing tracing, boolean withDump) {
    loaders = tracing.loaders;
    long start = System.nanoTime();
    String text = withDump && Feature.THREAD_WAITS.isOn() ? ThreadNatives.dump() : "";
    dumpNanos = System.nanoTime() - start;
    Map<Long, DumpedThread> dump = ThreadDump.parse(text).threads();
    List<Initialization> initializations = tracing.initializers.list();
    Map<Long, Actor> running = Threads.running();
    Map<Actor, DumpedThread> dumped = new HashMap<>();
    Map<Actor, String> wantedClasses = new LinkedHashMap<>();
    Set<Actor> involved = new LinkedHashSet<>();
    initializations.forEach(initialization -> involved.add(new Actor(initialization.owner)));
    running.forEach(
        (id, actor) -> {
          DumpedThread entry = dump.get(id);
          if (entry != null) {
            dumped.put(actor, entry);
            if (entry.wantedClass != null) {
              wantedClasses.put(actor, entry.wantedClass);
            }
          }
          if (mayMatter(actor, entry)) {
            involved.add(actor);
          }
        });
    stacks = Threads.stacks(involved);
    if (!wantedClasses.isEmpty()) {
      Class<?>[] loaded = instrumentation.getAllLoadedClasses();
      new ClassWaits(wantedClasses, stacks, initializations, loaded, loaders)
          .edges(Class::getName)
          .forEach(this::add);
    }
    seesClassWaits = !dump.isEmpty() && edges().size() == wantedClasses.size();
    LockWaits locks = new LockWaits(running, dumped, loaders);
    Deque<Actor> pending = new ArrayDeque<>(involved);
    while (!pending.isEmpty()) {
      Actor actor = pending.remove();
      WaitEdge<Actor, Class<?>> edge =
          wantedClasses.containsKey(actor)
              ? null
              : locks.from(actor, dumped.get(actor), stack(actor));
      if (edge != null) {
        add(edge);
        if (involved.add(edge.owner())) {
          stacks.putAll(Threads.stacks(List.of(edge.owner())));
          pending.add(edge.owner());
        }
      }
    }
    noteRequests(tracing.requests.list());
  }

  /** Whether a thread that waits for a class is sure to have an edge. */
  boolean seesClassWaits() {
    return seesClassWaits;
  }

  long dumpNanos() {
    return dumpNanos;
  }

  Stack stack(Actor actor) {
    return stacks.getOrDefault(actor, Stack.NONE);
  }

  @Override
  public @Nullable String placeOf(Actor actor) {
    return stack(actor).place();
  }

  @Override
  protected @Nullable String callOf(Actor actor) {
    return stack(actor).call();
  }

  @Override
  protected @Nullable String loadedBy(Actor actor) {
    return loading.get(actor);
  }

  @Override
  protected LoaderRef loaderOf(Class<?> type) {
    return loaders.of(type).loader.ref;
  }

  /** Keeps each thread's innermost request, which is its youngest. */
  private void noteRequests(List<Request> open) {
    Map<Request, Long> began = new HashMap<>();
    open.forEach(request -> began.put(request, System.nanoTime() - request.ageNanos()));
    open.sort(Comparator.comparing(began::get));
    open.forEach(request -> loading.put(new Actor(request.owner), request.name));
  }

  private static boolean mayMatter(Actor actor, @Nullable DumpedThread entry) {
    return actor.isVirtual()
        || Actor.ownerOf(actor.blocker()) != null
        || (entry != null
            && (entry.inInitializer
                || entry.wantedClass != null
                || entry.wantedMonitor != null
                || entry.isBlocked()));
  }
}
