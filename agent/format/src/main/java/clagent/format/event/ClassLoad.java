package clagent.format.event;

import clagent.format.Cause;
import clagent.format.Outcome;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.ClassLoad")
@Label("Class Load Request")
@Description("One request for a class, however many loaders it passed")
@StackTrace
public record ClassLoad(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Initiating Loader") @Description("The loader that was asked")
        LoaderRef initiatingLoader,
    @Label("Defining Loader") @Description("The loader of the class that was returned")
        @Nullable LoaderRef definingLoader,
    @Label("Delegation Path") @Description("The loaders that were consulted, in order")
        String delegationPath,
    @Label("Delegation Hops")
        @Description("The same path as loader id and depth, such as 2:0 1:1 0:2")
        String delegationHops,
    @Label("Delegation Depth") @Description("The farthest hop reached; 0 where it asked no one")
        int delegationDepth,
    @Label("Defining Depth") @Description("The hop that supplied the class; -1 where none did")
        int definingDepth,
    @Label("Outcome") @Description("DEFINED, ALREADY_LOADED, NOT_FOUND or ERROR") Outcome outcome,
    @Label("Cause") @Description("A trigger, a passive kind, SUPERTYPE, LINKING, OTHER or REPEAT")
        Cause cause,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester,
    @Label("On Behalf Of")
        @Description(
            "For SUPERTYPE, the class whose definition needed it; for LINKING, the class being linked")
        @Nullable String onBehalfOf,
    @Label("Failure") @Description("For ERROR, the exception and its causes")
        @Nullable String failure,
    @Label("Count") @Description("The requests that this event stands for; above 1 only for REPEAT")
        long count,
    @Label("Sampled Thread") @Description("For REPEAT, the thread of the sampled requester")
        @Nullable String sampledThread,
    @Label("Self Time")
        @Description(
            "Without nested loads and initializers; for REPEAT, the time of all the folded misses")
        @Timespan
        long selfTime,
    @Label("Pause Time")
        @Description("How much of the self time the whole JVM stood still, as for a collection")
        @Timespan
        long pauseTime,
    @Label("Span Id") @Description("Identifies this load or initialization") long spanId,
    @Label("Parent Span Id")
        @Description("The load or initialization that was running on this thread; 0 for none")
        long parentSpanId)
    implements Fact {
  /** A folded count stands for so many requests that it is kept as a fault is. */
  @Override
  public @Nullable String fault() {
    return cause == Cause.REPEAT ? outcome.name() : failure;
  }

  @Override
  public boolean hasStack() {
    return cause != Cause.REPEAT;
  }
}
