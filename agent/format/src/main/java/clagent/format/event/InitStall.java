package clagent.format.event;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitStall")
@Label("Unfinished Initializer")
@Description("An initializer that had not ended when the agent looked, or the news that it has")
public record InitStall(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader") LoaderRef loader,
    @Label("Stall Id") @Description("The same for every sight of one run of an initializer")
        long stallId,
    @Label("State")
        @Description("RUNNING; EXITING where its thread has called System.exit; or ENDED")
        Progress state,
    @Label("Age") @Description("How long it had run") @Timespan long age,
    @Label("Overdue") @Description("Whether that is longer than the stall option") boolean overdue,
    @Label("Owner") @Description("The thread that runs it") String owner,
    @Label("Owner Id") @Description("Java id of that thread") long ownerId,
    @Label("Chain") @Description("The initializers open on that thread, outermost first")
        String chain,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester,
    @Label("Place")
        @Description("Class, method and line of the application code that the thread was in")
        @Nullable String place,
    @Label("Activity")
        @Description("What the thread was waiting for, or the JDK method that it was in")
        @Nullable String activity,
    @Label("Threads Held Up")
        @Description("How many threads were waiting for it; -1 where the agent could not see")
        int heldUp,
    @Label("Deadlock Id") @Description("The deadlock that its thread is in or behind; 0 for none")
        long deadlockId)
    implements Fact {
  /** Where the initializer stands. */
  public enum Progress {
    RUNNING,
    /** Its thread has called System.exit, and so will never return. */
    EXITING,
    ENDED
  }

  /** The field chain, from the names of the open initializers, innermost first. */
  public static String chainOf(List<String> nesting) {
    int most = 16;
    List<String> shown = new ArrayList<>(nesting.subList(0, Math.min(most, nesting.size())));
    Collections.reverse(shown);
    return (nesting.size() > most ? "... > " : "") + String.join(" > ", shown);
  }

  @Override
  public String fault() {
    return className;
  }
}
