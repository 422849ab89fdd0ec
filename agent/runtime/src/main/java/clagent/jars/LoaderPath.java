package clagent.jars;

import clagent.classes.KnownLoader;
import clagent.classes.Source;
import clagent.format.SourceKind;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import jdk.internal.loader.BuiltinClassLoader;
import jdk.internal.loader.ClassLoaderValue;
import jdk.internal.loader.URLClassPath;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * One loader's path, and the classes it has defined since that was last checked. It holds neither
 * the loader nor a URL, whose handler may be the loader's, so it can outlive both.
 */
final class LoaderPath {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();
  private static final long OF_URL_LOADER = UNSAFE.objectFieldOffset(URLClassLoader.class, "ucp");
  private static final long OF_BUILT_IN = UNSAFE.objectFieldOffset(BuiltinClassLoader.class, "ucp");
  private static final long URLS = UNSAFE.objectFieldOffset(URLClassPath.class, "path");
  private static final ClassLoaderValue<LoaderPath> PATHS = new ClassLoaderValue<>();

  record Defined(String className, Source source) {}

  final KnownLoader loader;
  final Queue<Defined> unchecked = new ConcurrentLinkedQueue<>();
  final AtomicBoolean queued = new AtomicBoolean();

  /** Whether its jars have been read. */
  volatile boolean read;

  /** The count of recordings when it was last reported. */
  volatile int recordings;

  volatile @Nullable PathIndex index;

  /** Set when the loader's path grows, until the scanning thread has taken that in. */
  volatile boolean grown;

  /** The scanning thread's own: what it has said for this loader. */
  final Set<String> reported = new HashSet<>();

  private volatile List<Source> declared = List.of();
  private volatile int declaredUrls;
  private volatile boolean ignored;

  private LoaderPath(KnownLoader loader) {
    this.loader = loader;
  }

  /** Null for the bootstrap loader, and for one that has been collected. */
  static @Nullable LoaderPath of(KnownLoader loader) {
    ClassLoader alive = loader.get();
    if (alive == null) {
      return null;
    }
    LoaderPath path = PATHS.get(alive);
    if (path == null) {
      LoaderPath fresh = new LoaderPath(loader);
      path = PATHS.putIfAbsent(alive, fresh);
      path = path == null ? fresh : path;
    }
    path.refresh(alive);
    return path;
  }

  static @Nullable LoaderPath existing(@Nullable ClassLoader loader) {
    return loader == null ? null : PATHS.get(loader);
  }

  /** Notes a definition, unless there is nothing to compare it with. */
  boolean add(String className, Source source) {
    PathIndex known = index;
    if (known != null && !grown && known.isOnlyCopy(className, source)) {
      return false;
    }
    List<Source> path = declared;
    if (ignored || (isLoneDirectory(path) && path.get(0).text().equals(source.text()))) {
      return false;
    }
    return unchecked.add(new Defined(className, source));
  }

  boolean isWorthReading() {
    List<Source> path = declared;
    return !ignored && (read || queued.get() || !(path.isEmpty() || isLoneDirectory(path)));
  }

  /** In the order of search, as far as the loader declares it. */
  List<Source> declared() {
    return declared;
  }

  void ignore() {
    ignored = true;
    unchecked.clear();
  }

  private static boolean isLoneDirectory(List<Source> path) {
    return path.size() == 1 && path.get(0).kind() == SourceKind.DIRECTORY;
  }

  /** getURLs may be overridden, and takes a lock. The list only grows, so a racy read will do. */
  private void refresh(ClassLoader alive) {
    Object classPath =
        alive instanceof URLClassLoader
            ? UNSAFE.getReference(alive, OF_URL_LOADER)
            : alive instanceof BuiltinClassLoader ? UNSAFE.getReference(alive, OF_BUILT_IN) : null;
    List<?> urls = classPath == null ? null : (List<?>) UNSAFE.getReference(classPath, URLS);
    if (urls == null || urls.size() == declaredUrls || ignored) {
      return;
    }
    Object[] all = urls.toArray();
    List<Source> sources = new ArrayList<>();
    for (Object url : all) {
      Source source = url instanceof URL given && given.getFile() != null ? Source.of(given) : null;
      if (source != null && Jars.isReadable(source) && !Jars.isAgent(source)) {
        sources.add(source);
      }
    }
    declared = sources;
    declaredUrls = all.length;
    grown = true;
  }
}
