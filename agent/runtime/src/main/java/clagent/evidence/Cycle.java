package clagent.evidence;

import clagent.classes.KnownLoader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Initializations that need each other: the last of the chain needs the first, which is unfinished.
 *
 * @param unassigned static fields of the first that the last can read before they have a value
 */
public record Cycle(
    List<String> chain,
    KnownLoader loader,
    Shape shape,
    Access access,
    List<String> unassigned,
    @Nullable String requester,
    String thread)
    implements Evidence {

  /** How the two ends are related. */
  public enum Shape {
    MUTUAL,
    /** The last is a subtype of the first. */
    SUPERTYPE_FIRST,
    /** The first is a subtype of the last, so its own initializer has not even begun. */
    SUBTYPE_FIRST
  }

  /** Which code could begin at the other end, and so meet this thread in a deadlock. */
  public enum Access {
    PUBLIC,
    PACKAGE,
    PRIVATE
  }

  public String last() {
    return chain.get(chain.size() - 1);
  }

  public Cycle reading(List<String> fields) {
    return new Cycle(chain, loader, shape, access, fields, requester, thread);
  }
}
