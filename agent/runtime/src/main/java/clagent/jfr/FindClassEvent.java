package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.FindClass")
@Label("Class Search")
@Description("A search of one loader's own sources")
@Category("Class Loading Agent")
@StackTrace(false)
final class FindClassEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The loader that searched")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Found")
  @Description("Whether the search returned a class")
  boolean found;
}
