package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.PathEntry")
@Label("Path Entry")
@Description("A jar on a loader's path")
@Category("Class Loading Agent")
@StackTrace(false)
final class PathEntryEvent extends Event {
  @Label("Loader")
  @Description("The loader that searches it")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Source")
  @Description("The jar, as a definition names it")
  @Nullable String source;

  @Label("Position")
  @Description("Its place on the path, from 0")
  int position;

  @Label("Classes")
  @Description("How many classes it holds")
  int classCount;
}
