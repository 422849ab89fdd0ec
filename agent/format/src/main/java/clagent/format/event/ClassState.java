package clagent.format.event;

import clagent.format.InitState;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.ClassState")
@Label("Class State")
@Description(
    "Whether a class in scope is initialized, from the JVM's own state; the latest event holds")
public record ClassState(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader") LoaderRef loader,
    @Label("State") @Description("INITIALIZED, NOT_INITIALIZED, INITIALIZING or FAILED")
        InitState state)
    implements Fact {
  @Label("Initialized")
  @Description("Whether its initialization has ended well")
  public boolean initialized() {
    return state == InitState.INITIALIZED;
  }
}
