package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.ClassInit")
@Label("Class Initialization")
@Description("One run of a static initializer, failed ones too")
@Category("Class Loading Agent")
@StackTrace(true)
final class ClassInitEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The defining loader")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Trigger")
  @Description("The active reference that started it")
  @Nullable String trigger;

  @Label("Scenario")
  @Description("1 to 6 for the active references of JVMS 5.5; 0 for NATIVE and UNKNOWN")
  int scenario;

  @Label("Requester")
  @Description("Class, method and line of the application code that asked")
  @Nullable String requester;

  @Label("On Behalf Of")
  @Description("For a supertype, the class whose initialization pulled it in")
  @Nullable String onBehalfOf;

  @Label("Enclosing Initializer")
  @Description("The initializer that was running on this thread")
  @Nullable String enclosingInit;

  @Label("Has Initializer")
  @Description("False where inits=all added an empty one")
  boolean hasInitializer;

  @Label("Unfinished")
  @Description("System.exit was called inside the initializer, so it never ended")
  boolean unfinished;

  @Label("Self Time")
  @Description("Without nested loads and initializers")
  @Timespan
  long selfTime;

  @Label("Failure")
  @Description("The exception and its causes")
  @Nullable String failure;

  @Label("Failed At")
  @Description("Class, method and line of the application code where the root cause was thrown")
  @Nullable String failedAt;

  @Label("Span Id")
  @Description("Identifies this load or initialization")
  long spanId;

  @Label("Parent Span Id")
  @Description("The load or initialization that was running on this thread; 0 for none")
  long parentSpanId;
}
