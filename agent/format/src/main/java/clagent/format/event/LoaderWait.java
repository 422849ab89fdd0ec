package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.LoaderWait")
@Label("Wait For A Loader")
@Description("A thread that queued for a loader's lock, as far as the agent's looks at it show")
public record LoaderWait(
    @Label("Waiter") @Description("The thread that queued") String waiter,
    @Label("Waiter Id") @Description("Java id of that thread") long waiterId,
    @Label("Monitor Class") @Description("The class of the loader, or of its lock for one name")
        String monitorClass,
    @Label("Owner") @Description("The thread that held the lock") @Nullable String owner,
    @Label("Owner Id") @Description("Java id of that thread; -1 for none") long ownerId,
    @Label("Wait Time")
        @Description("From the first look that found it queued to the last")
        @Timespan
        long waitTime,
    @Label("Age") @Description("How long before this event the wait ended") @Timespan long age)
    implements Fact {
  @Override
  public String fault() {
    return monitorClass;
  }
}
