package clagent.weave;

/** What a woven method tells the hook on entry: a subject, a detail and a number. */
public enum Point {
  /** The number is 1 where the class declares the initializer, 0 where we added it. */
  INITIALIZER,
  /** A loader and a name. */
  LOAD,
  /** A name, as the detail. */
  LOAD_FROM_BOOTSTRAP,
  /** A loader and a name. */
  FIND,
  /** A loader that looks among its own classes, and a name. */
  FIND_LOADED,
  /** A loader and a path. */
  RESOURCE,
  /** A loader and a path, of which all copies are wanted. */
  ALL_RESOURCES,
  /** A ServiceLoader's search of the class path. */
  NEXT_PROVIDER,
  /** The arguments of ClassLoader.defineClass, as the detail. */
  DEFINE,
  /** The arguments of the JDK's back door for proxies and accessors. */
  DEFINE_GENERATED,
  /** The arguments of the JDK's back door for Lookup, hidden classes included. */
  DEFINE_BY_LOOKUP,
  /** A name, as the detail. */
  FOR_NAME,
  /** A loader, a name and whether to initialize. */
  FOR_NAME_IN,
  /** The class, or a member of the class, that a native method is about to initialize. */
  WILL_INITIALIZE,
  LOADER_CREATED,
  LOADER_CLOSED,
  /** An error whose constructor is ending. */
  ERROR_MADE,
  /** The exception that is ending this thread. */
  UNCAUGHT,
  /** The JVM's exit status, as the number. */
  EXIT,
  /** Another agent's Instrumentation. */
  AGENT_STARTS,
  /** The arguments of one pass through an agent's transformers. */
  TRANSFORM;

  private static final Point[] ALL = values();

  public static Point of(int code) {
    return ALL[code];
  }

  @SuppressWarnings("EnumOrdinal") // Woven and read back within one JVM.
  public int code() {
    return ordinal();
  }
}
