package clagent.classes;

import clagent.count.Totals;
import clagent.format.LoaderKind;
import java.lang.ref.ReferenceQueue;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import jdk.internal.loader.ClassLoaderValue;
import jdk.internal.loader.ClassLoaders;
import org.jspecify.annotations.Nullable;

/** Every live loader, and the way from one to its {@link Namespace}. */
public final class Loaders {
  /** The agent's own loader, which is never traced. */
  public static final @Nullable ClassLoader AGENT = Loaders.class.getClassLoader();

  private static final ClassLoader PLATFORM = ClassLoaders.platformClassLoader();
  private static final ClassLoader APP = ClassLoaders.appClassLoader();

  /** Stored in the loader itself: no weak map to clean, and no call of its hashCode. */
  private static final ClassLoaderValue<Namespace> NAMESPACE = new ClassLoaderValue<>();

  private static final ReferenceQueue<ClassLoader> COLLECTED = new ReferenceQueue<>();
  private static final Map<Long, KnownLoader> LIVE = new ConcurrentHashMap<>();
  private static final AtomicLong IDS = new AtomicLong();
  private static volatile @Nullable Consumer<KnownLoader> listener;

  private static final Namespace OF_BOOTSTRAP = register(null, LoaderKind.BOOTSTRAP, null, null);
  private static final Namespace OF_PLATFORM =
      register(PLATFORM, LoaderKind.PLATFORM, OF_BOOTSTRAP.loader, null);
  private static final Namespace OF_APP = register(APP, LoaderKind.APP, OF_PLATFORM.loader, null);

  private Loaders() {}

  /** Sets who is told of each loader from now on. */
  public static void onCreation(Consumer<KnownLoader> given) {
    listener = given;
  }

  /** Whether this is the agent's loader, or one that the agent made. */
  public static boolean isAgents(@Nullable ClassLoader loader) {
    return loader != null && (loader == AGENT || Fields.loaderOf(loader.getClass()) == AGENT);
  }

  public static Namespace of(@Nullable ClassLoader loader) {
    if (loader == APP) {
      return OF_APP;
    } else if (loader == null) {
      return OF_BOOTSTRAP;
    }
    Namespace known = loader == PLATFORM ? OF_PLATFORM : NAMESPACE.get(loader);
    return known != null ? known : created(loader, null);
  }

  public static Namespace of(Class<?> type) {
    return of(Fields.loaderOf(type));
  }

  /**
   * The namespace of a loader, unless it has been collected. Use it rarely: under a concurrent
   * collector, reading a weak reference keeps its referent alive for that cycle.
   */
  public static @Nullable Namespace of(KnownLoader loader) {
    ClassLoader alive = loader.get();
    return alive != null || loader.isBuiltIn() ? of(alive) : null;
  }

  public static Namespace created(ClassLoader loader, @Nullable String requester) {
    if (loader.getClass().getName().equals("jdk.internal.loader.ClassLoaders$BootClassLoader")) {
      return OF_BOOTSTRAP;
    }
    LoaderKind kind = Jdk.owns(loader.getClass()) ? LoaderKind.JDK : LoaderKind.CUSTOM;
    return register(loader, kind, of(Fields.parentOf(loader)).loader, requester);
  }

  public static Collection<KnownLoader> live() {
    return LIVE.values();
  }

  public static @Nullable KnownLoader nextCollected() {
    return (KnownLoader) COLLECTED.poll();
  }

  /** Forgets a collected loader; true for the one caller that is first to do so. */
  public static boolean forget(KnownLoader loader) {
    return LIVE.remove(loader.id) != null;
  }

  private static Namespace register(
      @Nullable ClassLoader loader,
      LoaderKind kind,
      @Nullable KnownLoader parent,
      @Nullable String requester) {
    KnownLoader handle =
        new KnownLoader(loader, IDS.getAndIncrement(), kind, parent, requester, COLLECTED);
    Namespace namespace = new Namespace(handle);
    Namespace first = handle.isBuiltIn() ? null : NAMESPACE.putIfAbsent(loader, namespace);
    if (first != null) {
      return first;
    }
    LIVE.put(handle.id, handle);
    Totals.SHARED.loadersCreated(kind).increment();
    Consumer<KnownLoader> told = listener;
    if (told != null) {
      told.accept(handle);
    }
    return namespace;
  }
}
