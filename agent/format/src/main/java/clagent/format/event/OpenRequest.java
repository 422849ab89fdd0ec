package clagent.format.event;

import clagent.format.Cause;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.OpenRequest")
@Label("Open Request")
@Description("A request for a class that had not ended when the agent looked")
public record OpenRequest(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Initiating Loader") @Description("The loader that was asked")
        LoaderRef initiatingLoader,
    @Label("Delegation Path") @Description("The loaders consulted so far, in order")
        String delegationPath,
    @Label("Cause") @Description("As for a request that ended") Cause cause,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester,
    @Label("On Behalf Of") @Description("For a supertype, the class whose definition needed it")
        @Nullable String onBehalfOf,
    @Label("Owner") @Description("The thread that made the request") String owner,
    @Label("Age") @Description("How long it had been open") @Timespan long age,
    @Label("Span Id") @Description("That of its ClassLoad event, if it ends") long spanId,
    @Label("Ended") @Description("True in a second event, for one that ended after all")
        boolean ended)
    implements Fact {
  @Override
  public String fault() {
    return ended ? "ended" : "open";
  }
}
