package clagent.analysis.blame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stack in short: each frame of the user's, and between them one step for each library. The JDK
 * is left out, and so is a detour that returns to a library. Compared by identity.
 */
public final class Route {
  static final Route WHOLE = new Route(null, "(no code of yours on the stack)", null);
  static final Route CUT = new Route(null, "(stack cut short)", null);
  static final Route UNRECORDED = new Route(null, "(no stack recorded)", null);

  private final @Nullable Route before;
  private final String name;
  private final Blame.@Nullable Leg leg;

  /** The nearest frame of the user's, or else the route's start. */
  private final Route origin;

  Route(@Nullable Route before, String name, Blame.@Nullable Leg leg) {
    this.before = before;
    this.name = name;
    this.leg = leg;
    origin = before == null || leg == null ? this : before.origin;
  }

  /** Null at the start, which is no frame. */
  public @Nullable Route before() {
    return before;
  }

  /** A frame of the user's, a library, or at the start what is known of the stack's outer end. */
  public String name() {
    return name;
  }

  public boolean isOwn() {
    return before != null && leg == null;
  }

  /** Whether this is where a thread's whole stack begins. */
  public boolean isWholeStart() {
    return this == WHOLE;
  }

  /** The nearest frame of the user's or, in brackets, why there is none. */
  public String line() {
    return origin.name;
  }

  public @Nullable String own() {
    return origin.isOwn() ? origin.name : null;
  }

  /** The libraries after the nearest frame of the user's, outermost first. */
  List<Blame.Leg> way() {
    List<Blame.Leg> way = new ArrayList<>();
    for (Route step = this; step != null && step.leg != null; step = step.before) {
      way.add(step.leg);
    }
    Collections.reverse(way);
    return way;
  }

  /** The step into this library since the nearest frame of the user's. */
  @Nullable Route stepInto(String library) {
    for (Route step = this; step != null && step.leg != null; step = step.before) {
      if (step.name.equals(library)) {
        return step;
      }
    }
    return null;
  }

  @Nullable String calledFrom() {
    return leg == null ? null : leg.calledFrom();
  }
}
