package clagent.format.event;

import clagent.format.Cause;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.ClassInit")
@Label("Class Initialization")
@Description("One run of a static initializer, failed ones too")
@StackTrace
public record ClassInit(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader") LoaderRef loader,
    @Label("Trigger") @Description("The active reference that started it") Cause trigger,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester,
    @Label("On Behalf Of")
        @Description("For a supertype, the class whose initialization pulled it in")
        @Nullable String onBehalfOf,
    @Label("Enclosing Initializer") @Description("The initializer that was running on this thread")
        @Nullable String enclosingInit,
    @Label("Has Initializer") @Description("False where inits=all added an empty one")
        boolean hasInitializer,
    @Label("Unfinished")
        @Description("System.exit was called inside the initializer, so it never ended")
        boolean unfinished,
    @Label("Failure") @Description("The exception and its causes") @Nullable String failure,
    @Label("Failed At")
        @Description(
            "Class, method and line of the application code where the root cause was thrown")
        @Nullable String failedAt,
    @Label("Self Time") @Description("Without nested loads and initializers") @Timespan
        long selfTime,
    @Label("Pause Time")
        @Description("How much of the self time the whole JVM stood still, as for a collection")
        @Timespan
        long pauseTime,
    @Label("Wait Time")
        @Description("How much of the self time it waited for another thread's initializer")
        @Timespan
        long waitTime,
    @Label("Ready Time")
        @Description("How much of the self time its thread waited for a processor")
        @Timespan
        long readyTime,
    @Label("Span Id") @Description("Identifies this load or initialization") long spanId,
    @Label("Parent Span Id")
        @Description("The load or initialization that was running on this thread; 0 for none")
        long parentSpanId)
    implements Fact {
  @Label("Scenario")
  @Description("1 to 6 for the active references of JVMS 5.5; 0 for NATIVE and UNKNOWN")
  public int scenario() {
    return trigger.scenario();
  }

  @Override
  public @Nullable String fault() {
    return failure == null ? null : className + failure;
  }

  @Override
  public boolean hasStack() {
    return true;
  }
}
