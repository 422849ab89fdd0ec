package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.Attached")
@Label("Attached")
@Description("The agent was loaded into a JVM that was running, and has listed what was there")
public record Attached(
    @Label("Earlier Classes") @Description("How many classes were loaded already")
        long earlierClasses,
    @Label("Untraced Classes")
        @Description("How many of the program's could not be read, or be given their hooks")
        long untracedClasses)
    implements Fact {
  @Override
  public String fault() {
    return "attached";
  }
}
