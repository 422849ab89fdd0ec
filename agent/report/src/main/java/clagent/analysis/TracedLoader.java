package clagent.analysis;

import clagent.format.LoaderKind;
import clagent.format.SourceKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One class loader, compared by identity. A time is {@link #NEVER} where that was not seen. */
public final class TracedLoader {
  public static final long NEVER = Long.MAX_VALUE;
  static final long BOOTSTRAP_ID = 0;

  /** Far beyond any real tree; it keeps a damaged recording from making a loop. */
  private static final int MAX_ANCESTORS = 1000;

  private static final Set<SourceKind> FILELESS = Set.of(SourceKind.GENERATED, SourceKind.RUNTIME);

  private final long id;
  final Map<String, TracedClass> classes = new LinkedHashMap<>();
  @Nullable String name;
  @Nullable String className;
  @Nullable LoaderKind kind;
  @Nullable TracedLoader parent;
  @Nullable String createdBy;
  boolean parallelCapable;
  long created = NEVER;
  long closed = NEVER;
  long collected = NEVER;

  private volatile @Nullable String origin;

  /** How many classes the origin was worked out from. */
  private volatile int originOf;

  TracedLoader(long id) {
    this.id = id;
  }

  public long id() {
    return id;
  }

  public String name() {
    return name == null ? "#" + id : name;
  }

  /** What like loaders share: the name they were given, or else their class. */
  public String family() {
    String suffix = "#" + id;
    return name != null && name.endsWith(suffix)
        ? name.substring(0, name.length() - suffix.length())
        : name();
  }

  public @Nullable String className() {
    return className;
  }

  public @Nullable LoaderKind kind() {
    return kind;
  }

  public @Nullable TracedLoader parent() {
    return parent;
  }

  /** Its parent, that one's parent, and so on. */
  public List<TracedLoader> ancestors() {
    List<TracedLoader> ancestors = new ArrayList<>();
    for (TracedLoader up = parent; up != null && ancestors.size() < MAX_ANCESTORS; up = up.parent) {
      ancestors.add(up);
    }
    return ancestors;
  }

  /** Every loader but itself descends from the bootstrap loader. */
  public boolean descendsFrom(TracedLoader other) {
    return other != this && (other.id == BOOTSTRAP_ID || ancestors().contains(other));
  }

  /** Those that it defined. */
  public Collection<TracedClass> classes() {
    return Collections.unmodifiableCollection(classes.values());
  }

  public @Nullable String createdBy() {
    return createdBy;
  }

  public boolean parallelCapable() {
    return parallelCapable;
  }

  /** When the recording first shows it. */
  public long created() {
    return created;
  }

  public long closed() {
    return closed;
  }

  /** When the agent noticed, up to a second after the collection. */
  public long collected() {
    return collected;
  }

  /** Whether it was made by the later time, and neither closed nor collected at the earlier. */
  public boolean wasLiveWithin(long from, long to) {
    return (created <= to || created == NEVER) && Math.min(closed, collected) > from;
  }

  /** Its name, for a sentence that also speaks of a loader which may have the same. */
  public String toldFrom(String otherName) {
    return name().equals(otherName) ? this + "#" + id() : toString();
  }

  /** What it loaded, such as webapps/shop or plugin.jar; null where its classes have no file. */
  public @Nullable String origin() {
    if (originOf != classes.size()) {
      origin =
          Origins.of(
              classes.values().stream()
                  .map(TracedClass::definition)
                  .filter(Objects::nonNull)
                  .filter(each -> !FILELESS.contains(each.sourceKind()))
                  .map(Definition::source)
                  .distinct()
                  .toList());
      originOf = classes.size();
    }
    return origin;
  }

  /** Its name, for a sentence. */
  @Override
  public String toString() {
    return Names.loader(name(), origin());
  }
}
