package clagent.evidence;

import clagent.classes.KnownLoader;
import org.jspecify.annotations.Nullable;

/** One sight of an initializer that had not ended, or the news that it has. */
public record Stall(
    long id,
    String className,
    KnownLoader loader,
    String chain,
    @Nullable String requester,
    String owner,
    long ownerId,
    long ageNanos,
    boolean overdue,
    Sight sight)
    implements Evidence {

  /** Where the initializer stands. */
  public enum State {
    RUNNING,
    /** Its thread has called System.exit, and so will never return. */
    EXITING,
    ENDED
  }

  /** What its thread was doing; {@code heldUp} is -1 where waiting threads could not be seen. */
  public record Sight(
      State state, @Nullable String place, @Nullable String activity, int heldUp, long deadlockId) {
    public static final Sight ENDED = new Sight(State.ENDED, null, null, 0, 0);
  }
}
