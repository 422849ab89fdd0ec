package clagent.format.event;

import java.util.List;

/** An event type, as a recording's metadata describes it. */
public record EventShape(String name, String label, String description, List<FieldShape> fields) {
  /** The category of every event type that is the agent's own. */
  public static final String CATEGORY = "Class Loading Agent";

  /** One field, with JFR's name for its type. */
  public record FieldShape(String name, String type, String label, String description, Unit unit) {}

  /** What a number measures. */
  public enum Unit {
    NONE,
    NANOSECONDS,
    BYTES,
    MILLISECONDS_SINCE_EPOCH
  }
}
