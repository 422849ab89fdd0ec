package clagent.classes;

import org.jspecify.annotations.Nullable;

/** The loaders that a request has consulted so far. Requests share the paths that they repeat. */
public final class DelegationPath {
  private static final int SHARED_HOPS = 8;
  private static final int BRANCHES = 4;

  private final @Nullable DelegationPath previous;
  private final KnownLoader loader;
  private final int depth;
  private final int length;
  private final int farthest;

  // Racy caches: a lost update only costs a second copy.
  private final @Nullable DelegationPath[] next = new DelegationPath[BRANCHES];
  private @Nullable String names;
  private @Nullable String hops;

  DelegationPath(@Nullable DelegationPath previous, KnownLoader loader, int depth) {
    this.previous = previous;
    this.loader = loader;
    this.depth = depth;
    this.length = previous == null ? 1 : previous.length + 1;
    this.farthest = previous == null ? depth : Math.max(depth, previous.farthest);
  }

  /** This path, and then a loader that is the given number of hops from the first. */
  public DelegationPath then(KnownLoader asked, int hopsAway) {
    if (loader == asked && depth == hopsAway) {
      return this; // One visit: a look at what it has loaded, say, and then a definition.
    }
    int branch = (int) (asked.id % BRANCHES);
    DelegationPath path = next[branch];
    if (path == null || path.loader != asked || path.depth != hopsAway) {
      path = new DelegationPath(this, asked, hopsAway);
      if (length < SHARED_HOPS) {
        next[branch] = path;
      }
    }
    return path;
  }

  /** How far from the first a loader was consulted; -1 where it was not. */
  public int depthOf(KnownLoader asked) {
    DelegationPath step = this;
    while (step != null && step.loader != asked) {
      step = step.previous;
    }
    return step == null ? -1 : step.depth;
  }

  public int farthest() {
    return farthest;
  }

  /** Such as "app > platform > bootstrap". */
  public String names() {
    if (names == null) {
      names = join(true);
    }
    return names;
  }

  /** Each loader's id and depth, such as "2:0 1:1 0:2". */
  public String hops() {
    if (hops == null) {
      hops = join(false);
    }
    return hops;
  }

  private String join(boolean byName) {
    String[] steps = new String[length];
    for (DelegationPath step = this; step != null; step = step.previous) {
      steps[step.length - 1] = byName ? step.loader.name : step.loader.id + ":" + step.depth;
    }
    return String.join(byName ? " > " : " ", steps);
  }
}
