package clagent.classes;

import clagent.format.LoaderKind;
import clagent.format.event.LoaderChange;
import clagent.format.event.LoaderRef;
import clagent.format.event.SurvivingLoader;
import clagent.hotspot.LoaderFields;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A class loader as the trace names it. It holds the loader weakly, so it may be kept anywhere. */
public final class KnownLoader extends WeakReference<ClassLoader> {
  public final long id;
  public final String name;
  public final LoaderRef ref;
  public final LoaderKind kind;

  /** As the JVM's messages give it; 0 for a built-in loader, which they name without. */
  public final int identityHash;

  private final @Nullable String className;
  private final @Nullable LoaderRef parent;
  private final boolean parallelCapable;

  /** The application code that created it. */
  private final @Nullable String requester;

  private volatile boolean closed;
  private volatile long closedAt;
  private int classCount;
  private long bytes;
  private @Nullable String firstSource;
  private int collectionsSurvived;

  /**
   * Seconds since it was last asked for a class, or defined or initialized one; racy, since it only
   * paces the census.
   */
  private int idleSeconds;

  /** Its classes in scope that were not initialized at the last census. */
  private volatile int uninitialized;

  KnownLoader(
      @Nullable ClassLoader loader,
      long id,
      LoaderKind kind,
      @Nullable KnownLoader parent,
      @Nullable String requester,
      ReferenceQueue<ClassLoader> collected) {
    super(loader, collected);
    this.id = id;
    this.kind = kind;
    this.identityHash = kind.isBuiltIn() ? 0 : System.identityHashCode(loader);
    this.parent = parent == null ? null : parent.ref;
    this.requester = requester;
    this.className = loader == null ? null : loader.getClass().getName();
    this.parallelCapable = loader == null || LoaderFields.isParallelCapable(loader);
    String given = loader == null ? "bootstrap" : LoaderFields.nameOf(loader);
    this.name = given != null ? given : className + "#" + id;
    this.ref = new LoaderRef(name, id);
  }

  public boolean isBuiltIn() {
    return kind.isBuiltIn();
  }

  /** Unlike get, this does not keep the loader alive. */
  public boolean isCollected() {
    return !isBuiltIn() && refersTo(null);
  }

  public boolean isClosed() {
    return closed;
  }

  public LoaderChange at(LoaderChange.Milestone milestone) {
    return new LoaderChange(ref, milestone, className, kind, parent, parallelCapable, requester);
  }

  public void noteUse() {
    idleSeconds = 0;
  }

  public int idleSeconds() {
    return idleSeconds;
  }

  public void passSecond() {
    idleSeconds++;
  }

  public int uninitialized() {
    return uninitialized;
  }

  public void countUninitialized(int count) {
    uninitialized = count;
  }

  void close() {
    closedAt = System.nanoTime();
    closed = true;
  }

  public boolean wasClosedBy(long time) {
    return closed && time - closedAt >= 0;
  }

  /** True for its first class. */
  synchronized boolean countClass(int size, String source) {
    bytes += size;
    firstSource = firstSource == null ? source : firstSource;
    return ++classCount == 1;
  }

  /** Returns how many collections it has now survived. */
  synchronized int survive() {
    return ++collectionsSurvived;
  }

  synchronized boolean hasSurvived() {
    return collectionsSurvived > 0;
  }

  synchronized SurvivingLoader asSurvivor(long unloadingId) {
    return new SurvivingLoader(
        unloadingId,
        ref,
        className,
        requester,
        collectionsSurvived,
        classCount,
        bytes,
        firstSource);
  }
}
