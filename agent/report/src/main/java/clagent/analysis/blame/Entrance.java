package clagent.analysis.blame;

import org.jspecify.annotations.Nullable;

/**
 * One way into a library.
 *
 * @param from the frame outside it that called it, or asked for its class; null where only the JDK
 *     did, or the stack does not show
 * @param own the nearest frame of the user's, if any
 */
public record Entrance(String library, @Nullable String from, @Nullable String own) {
  /** Tells it from every other. */
  public String name() {
    return library
        + (from == null ? "" : ", entered from " + from)
        + (own == null || own.equals(from) ? "" : ", for " + own);
  }
}
