package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.ShadowedClass")
@Label("Shadowed Class")
@Description("A loaded class of which the same path holds a different copy")
@Category("Class Loading Agent")
@StackTrace(false)
final class ShadowedClassEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The defining loader")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Source")
  @Description("Where it was loaded from")
  @Nullable String source;

  @Label("Shadowed Source")
  @Description("Where the other copy is")
  @Nullable String shadowedSource;
}
