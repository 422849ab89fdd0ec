package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.Total")
@Label("Total")
@Description("An exact count since the JVM started; the latest event of a name holds")
public record Total(
    @Label("Name") @Description("What is counted, such as DEFINITIONS or REQUESTS.DEFINED.NEW")
        String name,
    @Label("Value") @Description("The count") long value)
    implements Fact {
  /** The one total that is the JVM's own count, and no {@code Tally} of the agent's. */
  public static final String LINK_NANOS = "LINK_NANOS";
}
