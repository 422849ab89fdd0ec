package clagent.jars;

import clagent.classes.KnownLoader;
import clagent.classes.Source;
import clagent.format.SourceKind;
import clagent.hotspot.LoaderFields;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One loader's path, and the classes it has defined since that was last checked. It holds neither
 * the loader nor a URL, whose handler may be the loader's, so it can outlive both.
 */
final class LoaderPath {

  record Defined(String className, Source source) {}

  final KnownLoader loader;
  final Queue<Defined> unchecked = new ConcurrentLinkedQueue<>();
  final AtomicBoolean queued = new AtomicBoolean();

  /** Whether its jars have been read. */
  volatile boolean read;

  /** Whether the copies of a file have been sought for this very loader. */
  volatile boolean asked;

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

  LoaderPath(KnownLoader loader) {
    this.loader = loader;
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

  /** The entries that may hold a file. A lone directory is not worth an index. */
  List<Source> mayHold(String file) {
    PathIndex known = index;
    return known != null ? known.mayHold(file) : isLoneDirectory(declared) ? declared : List.of();
  }

  boolean isIgnored() {
    return ignored;
  }

  void ignore() {
    ignored = true;
    unchecked.clear();
  }

  private static boolean isLoneDirectory(List<Source> path) {
    return path.size() == 1 && path.get(0).kind() == SourceKind.DIRECTORY;
  }

  /** getURLs may be overridden, and takes a lock. The list only grows, so a racy read will do. */
  void refresh(ClassLoader alive) {
    List<?> urls = LoaderFields.urlsOf(alive);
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
