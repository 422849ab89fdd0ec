package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.FeatureOff")
@Label("Feature Off")
@Description("Something that the agent cannot do on this JVM")
public record FeatureOff(
    @Label("Feature") @Description("What the recording lacks") String feature,
    @Label("Reason") @Description("The check that failed") String reason)
    implements Fact {
  @Override
  public String fault() {
    return feature;
  }
}
