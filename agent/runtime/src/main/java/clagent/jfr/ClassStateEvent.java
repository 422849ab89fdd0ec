package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.ClassState")
@Label("Class State")
@Description(
    "Whether a class in scope is initialized, from the JVM's own state; the latest event holds")
@Category("Class Loading Agent")
@StackTrace(false)
final class ClassStateEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The defining loader")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Initialized")
  @Description("Whether its initialization has ended well")
  boolean initialized;

  @Label("State")
  @Description("INITIALIZED, NOT_INITIALIZED, INITIALIZING or FAILED")
  @Nullable String state;
}
