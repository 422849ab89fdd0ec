package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.Agent")
@Label("Agent")
@Description("The agent that wrote this chunk, and how it was set")
public record AgentState(
    @Label("Version") @Description("Of cl-agent") String version,
    @Label("Format") @Description("Version of the clagent events") int format,
    @Label("Java Version") @Description("Of the traced JVM") String javaVersion,
    @Label("Initializers") @Description("The inits option") String inits,
    @Label("Include") @Description("The include option") String include,
    @Label("Exclude") @Description("The exclude option") String exclude,
    @Label("Detail") @Description("FULL; or, near the size budget, NO_STACKS and then COUNTS")
        Detail detail,
    @Label("Ended") @Description("Whether the JVM was exiting, so that nothing follows")
        boolean ended)
    implements Fact {
  /** How much is recorded. It only ever falls. */
  public enum Detail {
    FULL,
    NO_STACKS,
    /** Only the latest faults, and the totals. */
    COUNTS
  }
}
