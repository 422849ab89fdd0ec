package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.ErrorHandler")
@Label("Error Handler")
@Description("The catch clause that an error reaches, by the class files of the code on its stack")
public record ErrorHandler(
    @Label("Error Id") @Description("The same in every event about one error") long errorId,
    @Label("Action") @Description("DROPS, KEEPS, REPORTS, NONE or UNKNOWN") Action action,
    @Label("Place") @Description("Its class, method and line; for UNKNOWN, the unread frame")
        @Nullable String place,
    @Label("Caught") @Description("The type that it names") @Nullable String caught,
    @Label("Expected") @Description("Whether the code provoked the error on purpose, as a probe")
        boolean expected)
    implements Fact {
  /** What the handler does with the error. */
  public enum Action {
    /** It never looks at it. */
    DROPS,
    /** It stores it, or passes it to code that is not known to show it. */
    KEEPS,
    /** It prints it, logs it as a fault, or fails a task with it. */
    REPORTS,
    /** Nothing on the stack catches it for good. */
    NONE,
    /** A class file on the way could not be read. */
    UNKNOWN
  }

  @Override
  public String fault() {
    return action + " " + place;
  }
}
