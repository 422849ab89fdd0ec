package clagent.classes;

import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What is kept for one loader. It holds classes strongly, so only the loader may hold it. */
public final class Namespace {
  public final KnownLoader loader;

  /** Null for the bootstrap loader. */
  public final @Nullable ClassLoader classLoader;

  /** The start of every request that is made of this loader. */
  public final DelegationPath path;

  /** The classes that it defined and the agent read, by binary name. */
  public final Map<String, KnownClass> classes = new ConcurrentHashMap<>(4);

  /** The requests that are being folded, by class name. */
  public final Map<String, RepeatedRequest> repeats = new ConcurrentHashMap<>(4);

  /** The resources that have been looked up, by path. */
  public final Map<String, RepeatedLookup> lookups = new ConcurrentHashMap<>(4);

  private final Map<String, Source> sources = new ConcurrentHashMap<>(4);

  Namespace(KnownLoader loader, @Nullable ClassLoader classLoader) {
    this.classLoader = classLoader;
    this.loader = loader;
    this.path = new DelegationPath(null, loader, 0);
  }

  public Source sourceOf(@Nullable ProtectionDomain domain) {
    CodeSource code = domain == null ? null : domain.getCodeSource();
    URL location = code == null ? null : code.getLocation();
    if (location == null || location.getFile() == null) {
      return Source.GENERATED;
    } else if (location.getHost() != null && !location.getHost().isEmpty()) {
      return Source.of(location);
    }
    Source source = sources.get(location.getFile());
    if (source == null) {
      source = Source.of(location);
      sources.put(location.getFile(), source);
    }
    return source;
  }
}
