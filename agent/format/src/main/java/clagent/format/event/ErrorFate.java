package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.ErrorFate")
@Label("Error Fate")
@Description("An error has been made again, or has ended something; the latest event holds")
public record ErrorFate(
    @Label("Error Id") @Description("The same in every event about one error") long errorId,
    @Label("Count") @Description("How often it has been made so far") long count,
    @Label("Ended") @Description("NOTHING, THREAD, MAIN_THREAD or JVM") Ended ended,
    @Label("Ended Thread") @Description("The thread that died of it, or called System.exit")
        @Nullable String endedThread)
    implements Fact {
  /** The worst that it has brought about. */
  public enum Ended {
    NOTHING,
    THREAD,
    MAIN_THREAD,
    /** Its handler went on to call System.exit, with a status other than 0. */
    JVM
  }

  @Override
  public String fault() {
    return ended.name();
  }
}
