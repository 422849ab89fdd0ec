package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitWait")
@Label("Initialization Wait")
@Description("A thread in a deadlock of initializers, or held up by one or by a stall")
@Category("Class Loading Agent")
@StackTrace(false)
final class InitWaitEvent extends Event {
  @Label("Role")
  @Description("IN_DEADLOCK, BEHIND_DEADLOCK or BEHIND_STALL")
  @Nullable String role;

  @Label("Group Id")
  @Description("The deadlock id or, for BEHIND_STALL, the stall id")
  long groupId;

  @Label("Waiter")
  @Description("The thread that waits")
  @Nullable String waiter;

  @Label("Waiter Id")
  @Description("Java id of that thread")
  long waiterId;

  @Label("Place")
  @Description("Class, method and line of the application code where it waits")
  @Nullable String place;

  @Label("Kind")
  @Description("CLASS, CLAIMED_CLASS, MONITOR, LOCK, TASK or THREAD")
  @Nullable String kind;

  @Label("Target")
  @Description("The class, the type of the lock or task, or the thread")
  @Nullable String target;

  @Label("Loader")
  @Description("The defining loader of the class that it waits for")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Owner")
  @Description("The thread that must go on first")
  @Nullable String owner;
}
