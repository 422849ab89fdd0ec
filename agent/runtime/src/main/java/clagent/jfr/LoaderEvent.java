package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.Loader")
@Label("Class Loader")
@Description("A step in a loader's life")
@Category("Class Loading Agent")
@StackTrace(false)
final class LoaderEvent extends Event {
  @Label("Loader")
  @Description("The name given to its constructor, else its class and id")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Change")
  @Description("CREATED, CLOSED or COLLECTED")
  @Nullable String change;

  @Label("Loader Class")
  @Description("Binary name of its class")
  @Nullable String loaderClass;

  @Label("Kind")
  @Description("BOOTSTRAP, PLATFORM, APP, JDK or CUSTOM")
  @Nullable String kind;

  @Label("Parent")
  @Description("The parent given to its constructor")
  @Nullable String parentLoader;

  @Label("Parent Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long parentLoaderId;

  @Label("Parallel Capable")
  @Description("Whether it locks per class name")
  boolean parallelCapable;

  @Label("Requester")
  @Description("The application code that created it")
  @Nullable String requester;
}
