package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Period;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.Agent")
@Label("Agent")
@Description("The agent that wrote this chunk, and how it was set")
@Category("Class Loading Agent")
@StackTrace(false)
@Period("endChunk")
final class AgentEvent extends Event {
  @Label("Version")
  @Description("Of cl-agent")
  @Nullable String version;

  @Label("Format")
  @Description("Version of the clagent events")
  int format;

  @Label("Java Version")
  @Description("Of the traced JVM")
  @Nullable String javaVersion;

  @Label("Initializers")
  @Description("The inits option")
  @Nullable String inits;

  @Label("Include")
  @Description("The include option")
  @Nullable String include;

  @Label("Exclude")
  @Description("The exclude option")
  @Nullable String exclude;

  @Label("Detail")
  @Description("FULL; or, near the size budget, NO_STACKS and then COUNTS")
  @Nullable String detail;

  @Label("Ended")
  @Description("Whether the JVM was exiting, so that nothing follows")
  boolean ended;
}
