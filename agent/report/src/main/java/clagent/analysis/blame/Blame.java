package clagent.analysis.blame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The user's part in one event.
 *
 * @param event what happened, to follow "where": "a.B was loaded"
 * @param own the nearest frame of the user's, if the recording shows one
 * @param way the libraries from there, or from the stack's outer end, to the event
 * @param stack innermost frame first
 * @param wholeStack false where it was cut short or not recorded, so that no frame proves nothing
 */
public record Blame(
    String event, @Nullable String own, List<Leg> way, List<String> stack, boolean wholeStack) {

  /** A library, its first frame, and the frame outside it and the JDK that called that. */
  public record Leg(String library, String entry, @Nullable String calledFrom) {}

  /** The frame and the way from it, or why there is none. */
  public String sentence() {
    String libraries = String.join(" > ", way.stream().map(Leg::library).toList());
    if (own != null) {
      return way.isEmpty() ? own : own + ", through " + libraries;
    } else if (wholeStack) {
      return "none on the stack" + (way.isEmpty() ? "" : ", which runs through " + libraries);
    }
    return stack.isEmpty()
        ? "not known, since no stack was recorded"
        : "not known, since the stack was cut short";
  }
}
