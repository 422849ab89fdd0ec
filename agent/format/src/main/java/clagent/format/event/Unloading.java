package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timespan;

@Name("clagent.Unloading")
@Label("Unloading Collection")
@Description(
    "A collection freed a control loader of the agent's, and so every loader that had been dropped before it")
public record Unloading(
    @Label("Unloading Id") @Description("Counts these events, from 1") long unloadingId,
    @Label("Age") @Description("How long before this event the control was dropped") @Timespan
        long age,
    @Label("Closed And Alive")
        @Description("How many loaders that were closed before then are still alive")
        int closedAlive)
    implements Fact {
  @Override
  public String fault() {
    return "";
  }
}
