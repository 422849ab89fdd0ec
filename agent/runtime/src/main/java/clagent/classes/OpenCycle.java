package clagent.classes;

import clagent.format.event.InitCycle;
import clagent.format.event.LoaderRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cycle whose first class has not ended: the last of the chain needs the first.
 *
 * @param unassigned static fields of the first that the last can read before they have a value
 */
public record OpenCycle(
    List<String> chain,
    LoaderRef loader,
    InitCycle.Shape shape,
    InitCycle.Access access,
    List<String> unassigned,
    @Nullable String requester,
    String thread) {
  public String last() {
    return chain.get(chain.size() - 1);
  }

  /** The event, given the fields that turned out to be read too early. */
  public InitCycle reading(List<String> fields) {
    return new InitCycle(
        chain.get(0),
        loader,
        last(),
        String.join(" > ", chain),
        shape,
        access,
        String.join(", ", fields),
        requester,
        thread);
  }
}
