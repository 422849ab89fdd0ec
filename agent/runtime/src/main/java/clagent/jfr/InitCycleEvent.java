package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitCycle")
@Label("Initialization Cycle")
@Description("Initializations on one thread that need each other")
@Category("Class Loading Agent")
@StackTrace(false)
final class InitCycleEvent extends Event {
  @Label("Class")
  @Description("The class whose initialization began first")
  @Nullable String className;

  @Label("Loader")
  @Description("Its defining loader")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Dependent")
  @Description("The class whose initialization needed it while it was unfinished")
  @Nullable String dependent;

  @Label("Chain")
  @Description("The initializations from the one to the other")
  @Nullable String chain;

  @Label("Shape")
  @Description("MUTUAL; or, between a type and its subtype, SUPERTYPE_FIRST or SUBTYPE_FIRST")
  @Nullable String shape;

  @Label("Access")
  @Description("Which code could begin at the other end: PUBLIC, PACKAGE or PRIVATE")
  @Nullable String access;

  @Label("Unassigned Fields")
  @Description("Static fields that the dependent can read, and that had no value yet")
  @Nullable String unassigned;

  @Label("Requester")
  @Description("Class, method and line of the application code that led to the dependent")
  @Nullable String requester;

  @Label("Initializing Thread")
  @Description("The thread that ran the initializers")
  @Nullable String initThread;
}
