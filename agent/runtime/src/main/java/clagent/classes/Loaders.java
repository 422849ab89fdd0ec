package clagent.classes;

import clagent.AgentThread;
import clagent.count.Totals;
import clagent.format.LoaderKind;
import clagent.format.event.LoaderChange.Milestone;
import clagent.hotspot.Classes;
import clagent.hotspot.Feature;
import clagent.hotspot.JvmFlags;
import clagent.hotspot.LoaderFields;
import clagent.hotspot.LoaderSlot;
import clagent.hotspot.ThreadFields;
import clagent.sink.Sink;
import java.lang.ref.ReferenceQueue;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Every live loader, and the way from one to its {@link Namespace}. */
public final class Loaders {
  /** The agent's own loader, which is never traced. */
  public static final @Nullable ClassLoader AGENT = Loaders.class.getClassLoader();

  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();
  private static final ClassLoader APP = LoaderFields.application();

  private final Sink sink;
  private final Totals totals;
  private final LoaderSlot<Namespace> namespaces = new LoaderSlot<>();
  private final ReferenceQueue<ClassLoader> collected = new ReferenceQueue<>();
  private final Map<Long, KnownLoader> live = new ConcurrentHashMap<>();
  private final Set<String> loaderClasses = ConcurrentHashMap.newKeySet();
  private final AtomicLong ids = new AtomicLong();
  private final Controls controls = new Controls();
  private final Survivors survivors;
  private final boolean marksConcurrently = JvmFlags.collectsConcurrently();
  private final Namespace ofBootstrap;
  private final Namespace ofPlatform;
  private final Namespace ofApp;

  /** A hidden class has no name to look up, and may be unloaded before its loader. */
  private final ClassValue<@Nullable KnownClass[]> hidden =
      new ClassValue<>() {
        @Override
        protected @Nullable KnownClass[] computeValue(Class<?> type) {
          return new KnownClass[1];
        }
      };

  public Loaders(Sink sink, Totals totals) {
    this.sink = sink;
    this.totals = totals;
    this.survivors = new Survivors(sink);
    this.ofBootstrap = register(null, LoaderKind.BOOTSTRAP, null, null);
    this.ofPlatform = register(PLATFORM, LoaderKind.PLATFORM, ofBootstrap.loader, null);
    this.ofApp = register(APP, LoaderKind.APP, ofPlatform.loader, null);
  }

  /** Whether this is the agent's loader, or one that the agent made. */
  public static boolean isAgents(@Nullable ClassLoader loader) {
    return loader != null && (loader == AGENT || Classes.loaderOf(loader.getClass()) == AGENT);
  }

  public static boolean isPlatform(@Nullable Object loader) {
    return loader == PLATFORM;
  }

  public static boolean isApp(@Nullable Object loader) {
    return loader == APP;
  }

  public Namespace of(@Nullable ClassLoader loader) {
    if (loader == APP) {
      return ofApp;
    } else if (loader == null) {
      return ofBootstrap;
    }
    Namespace known = loader == PLATFORM ? ofPlatform : namespaces.get(loader);
    return known != null ? known : created(loader, null);
  }

  public Namespace of(Class<?> type) {
    return of(Classes.loaderOf(type));
  }

  /** Null for a class whose bytes the agent has not read. */
  public @Nullable KnownClass known(Class<?> type) {
    return type.isHidden() ? hidden.get(type)[0] : of(type).classes.get(type.getName());
  }

  /** The JVM has accepted a class that the agent read. */
  public void keep(KnownClass known, Class<?> type) {
    if (!type.isHidden()) {
      Namespace namespace = of(type);
      known.accepted(type);
      namespace.classes.putIfAbsent(
          type.getName(), known); // A racing duplicate may have won there.
      namespace.loader.noteUse();
    } else if (known.hasSites()) {
      hidden.get(type)[0] = known;
    }
  }

  /**
   * The namespace of a loader that the program may have dropped. Reading a weak reference keeps its
   * referent through the concurrent cycle under way. Where that could be a System.gc(), only a
   * loader that some thread holds anyway is looked at.
   */
  public @Nullable Namespace lookAt(KnownLoader loader) {
    return marksConcurrently && !loader.isBuiltIn() ? heldByAThread(loader) : open(loader);
  }

  /** The same whatever the collector, for a recording that ends here. Null once it is collected. */
  public @Nullable Namespace open(KnownLoader loader) {
    ClassLoader alive = loader.get();
    if (loader.isBuiltIn()) {
      return of(alive);
    }
    controls.spare(); // A cycle through which we kept a loader proves nothing.
    return alive == null ? null : of(alive);
  }

  public Namespace created(ClassLoader loader, @Nullable String requester) {
    if (LoaderFields.isBootstrapStandIn(loader)) {
      return ofBootstrap;
    }
    LoaderKind kind = Jdk.owns(loader.getClass()) ? LoaderKind.JDK : LoaderKind.CUSTOM;
    return register(
        loader,
        kind,
        Feature.LOADER_DETAILS.isOn() ? of(LoaderFields.parentOf(loader)).loader : null,
        requester);
  }

  /** A loader's first class may show that it takes an earlier loader's place. */
  public void defined(KnownLoader loader, int size, String source, boolean requested) {
    if (loader.countClass(size, source) && requested && !loader.isBuiltIn() && sink.isOpen()) {
      controls.drop();
    }
  }

  public void closed(KnownLoader loader) {
    loader.close();
    sink.add(loader.at(Milestone.CLOSED));
    if (sink.isOpen()) {
      controls.drop();
    }
  }

  public Collection<KnownLoader> live() {
    return live.values();
  }

  public boolean isLoaderClass(String className) {
    return loaderClasses.contains(className);
  }

  /** Reports the loaders that were collected, and those that should have been. */
  public synchronized void sweep() {
    for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
      forget((KnownLoader) gone);
    }
    Long dropped = controls.takeCollected();
    if (dropped != null) {
      for (KnownLoader loader : live.values()) {
        if (loader.isCollected()) { // The queue may lag behind.
          forget(loader);
        }
      }
    }
    if (survivors.report(live.values(), dropped)) {
      controls.drop();
    }
  }

  private void forget(KnownLoader loader) {
    if (live.remove(loader.id) != null) {
      sink.add(loader.at(Milestone.COLLECTED));
      survivors.collected(loader);
    }
  }

  private @Nullable Namespace heldByAThread(KnownLoader loader) {
    for (Thread thread : AgentThread.allThreads()) {
      for (ClassLoader held = ThreadFields.contextLoaderOf(thread);
          held != null;
          held = LoaderFields.parentOf(held)) {
        if (loader.refersTo(held)) {
          return of(held);
        }
      }
    }
    return null;
  }

  private Namespace register(
      @Nullable ClassLoader loader,
      LoaderKind kind,
      @Nullable KnownLoader parent,
      @Nullable String requester) {
    KnownLoader handle =
        new KnownLoader(loader, ids.getAndIncrement(), kind, parent, requester, collected);
    Namespace namespace = new Namespace(handle, loader);
    if (loader != null) {
      Namespace first = kind.isBuiltIn() ? null : namespaces.putIfAbsent(loader, namespace);
      if (first != null) {
        return first;
      }
      loaderClasses.add(loader.getClass().getName());
    }
    live.put(handle.id, handle);
    totals.loadersCreated(kind).increment();
    sink.add(handle.at(Milestone.CREATED));
    return namespace;
  }
}
