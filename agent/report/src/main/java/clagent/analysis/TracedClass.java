package clagent.analysis;

import clagent.format.InitState;
import org.jspecify.annotations.Nullable;

/** All that a trace holds on one class of one defining loader. Hidden classes have none. */
public final class TracedClass {
  private final String name;
  private final TracedLoader loader;
  @Nullable Definition definition;
  @Nullable Load load;
  @Nullable Init init;
  @Nullable UnfinishedInit unfinished;
  @Nullable InitState state;
  long stateTime;

  TracedClass(String name, TracedLoader loader) {
    this.name = name;
    this.loader = loader;
  }

  public String name() {
    return name;
  }

  public TracedLoader loader() {
    return loader;
  }

  public @Nullable Definition definition() {
    return definition;
  }

  /** The request that defined it; failing that, the first that returned it. */
  public @Nullable Load load() {
    return load;
  }

  public @Nullable Init init() {
    return init;
  }

  public @Nullable UnfinishedInit unfinished() {
    return unfinished;
  }

  /** Null where the agent never got to look, or the initializer is unfinished. */
  public @Nullable InitState state() {
    if (init != null) {
      return init.failure() == null ? InitState.INITIALIZED : InitState.FAILED;
    }
    return unfinished == null ? state : null;
  }

  public @Nullable String source() {
    return definition == null ? null : definition.source();
  }

  /** The code that asked for it, or that defined it unasked. */
  public @Nullable String requester() {
    if (definition != null && !definition.requested()) {
      return definition.requester();
    }
    return load == null ? null : load.requester();
  }

  /** Whether it was made at run time, and not asked for by name. */
  public boolean generated() {
    return definition != null && !definition.requested();
  }
}
