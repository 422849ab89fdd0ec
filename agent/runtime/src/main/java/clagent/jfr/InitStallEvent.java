package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitStall")
@Label("Unfinished Initializer")
@Description("An initializer that had not ended when the agent looked, or the news that it has")
@Category("Class Loading Agent")
@StackTrace(false)
final class InitStallEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The defining loader")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Stall Id")
  @Description("The same for every sight of one run of an initializer")
  long stallId;

  @Label("State")
  @Description("RUNNING; EXITING where its thread has called System.exit; or ENDED")
  @Nullable String state;

  @Label("Age")
  @Description("How long it had run")
  @Timespan
  long age;

  @Label("Overdue")
  @Description("Whether that is longer than the stall option")
  boolean overdue;

  @Label("Owner")
  @Description("The thread that runs it")
  @Nullable String owner;

  @Label("Owner Id")
  @Description("Java id of that thread")
  long ownerId;

  @Label("Chain")
  @Description("The initializers open on that thread, outermost first")
  @Nullable String chain;

  @Label("Requester")
  @Description("Class, method and line of the application code that asked")
  @Nullable String requester;

  @Label("Place")
  @Description("Class, method and line of the application code that the thread was in")
  @Nullable String place;

  @Label("Activity")
  @Description("What the thread was waiting for, or the JDK method that it was in")
  @Nullable String activity;

  @Label("Threads Held Up")
  @Description("How many threads were waiting for it; -1 where the agent could not see")
  int heldUp;

  @Label("Deadlock Id")
  @Description("The deadlock that its thread is in or behind; 0 for none")
  long deadlockId;
}
