package clagent.classes;

import clagent.format.LoaderKind;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A class loader as the trace names it. It holds the loader weakly, so it may be kept anywhere. */
public final class KnownLoader extends WeakReference<ClassLoader> {
  public final long id;
  public final String name;
  public final LoaderKind kind;
  public final @Nullable String className;
  public final @Nullable KnownLoader parent;
  public final boolean parallelCapable;

  /** The application code that created it. */
  public final @Nullable String requester;

  public volatile boolean closed;

  /**
   * Seconds since it was last asked for a class, or defined or initialized one; racy, since it only
   * paces the census.
   */
  public int idleSeconds;

  /** Its classes in scope that were not initialized at the last census. */
  public volatile int uninitialized;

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
    this.parent = parent;
    this.requester = requester;
    this.className = loader == null ? null : loader.getClass().getName();
    this.parallelCapable = loader == null || Fields.isParallelCapable(loader);
    String given = loader == null ? "bootstrap" : Fields.nameOf(loader);
    this.name = given != null ? given : className + "#" + id;
  }

  public boolean isBuiltIn() {
    return kind == LoaderKind.BOOTSTRAP || kind == LoaderKind.PLATFORM || kind == LoaderKind.APP;
  }
}
