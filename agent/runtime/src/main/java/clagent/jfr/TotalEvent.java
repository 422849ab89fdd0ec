package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.Total")
@Label("Total")
@Description("An exact count since the JVM started; the latest event of a name holds")
@Category("Class Loading Agent")
@StackTrace(false)
final class TotalEvent extends Event {
  @Label("Name")
  @Description("What is counted, such as DEFINITIONS or REQUESTS.DEFINED.NEW")
  @Nullable String name;

  @Label("Value")
  @Description("The count")
  long value;
}
