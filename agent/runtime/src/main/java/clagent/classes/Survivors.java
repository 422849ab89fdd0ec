package clagent.classes;

import clagent.format.event.Unloading;
import clagent.sink.Sink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports each collection that unloaded classes, with the closed loaders that outlived it. The last
 * report stands alone, so that a full recording, which drops the loaders' own events, has the leak.
 */
final class Survivors {
  private static final int MAX_LISTED = 200;

  /** Beyond this, one more collection survived is no news: an idle JVM must write nothing. */
  private static final int TELLING_COLLECTIONS = 3;

  private final Sink sink;
  private long unloadings;
  private long lastDropped;
  private boolean outdated;
  private boolean anyAlive;

  Survivors(Sink sink) {
    this.sink = sink;
  }

  void collected(KnownLoader loader) {
    outdated |= loader.hasSurvived();
  }

  /**
   * Returns whether the next collection is worth watching for.
   *
   * @param dropped when the control that was just collected had been dropped; null for none
   */
  boolean report(Collection<KnownLoader> live, @Nullable Long dropped) {
    if (dropped == null && !outdated) {
      return false;
    }
    lastDropped =
        dropped != null && (unloadings == 0 || dropped - lastDropped > 0) ? dropped : lastDropped;
    List<KnownLoader> alive = new ArrayList<>();
    boolean news = outdated || !anyAlive;
    for (KnownLoader loader : live) {
      if (loader.wasClosedBy(lastDropped) && !loader.isCollected()) {
        alive.add(loader);
        news |= dropped != null && loader.survive() <= TELLING_COLLECTIONS;
      }
    }
    unloadings += dropped == null ? 0 : 1;
    outdated = false;
    anyAlive = !alive.isEmpty();
    if (news) {
      sink.add(new Unloading(unloadings, System.nanoTime() - lastDropped, alive.size()));
      for (int i = Math.max(0, alive.size() - MAX_LISTED); i < alive.size(); i++) {
        sink.add(alive.get(i).asSurvivor(unloadings));
      }
    }
    return dropped != null && anyAlive;
  }
}
