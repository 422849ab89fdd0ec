package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitCycle")
@Label("Initialization Cycle")
@Description("Initializations on one thread that need each other")
public record InitCycle(
    @Label("Class") @Description("The class whose initialization began first") String className,
    @Label("Loader") @Description("Its defining loader") LoaderRef loader,
    @Label("Dependent")
        @Description("The class whose initialization needed it while it was unfinished")
        String dependent,
    @Label("Chain") @Description("The initializations from the one to the other") String chain,
    @Label("Shape")
        @Description("MUTUAL; or, between a type and its subtype, SUPERTYPE_FIRST or SUBTYPE_FIRST")
        Shape shape,
    @Label("Access")
        @Description("Which code could begin at the other end: PUBLIC, PACKAGE or PRIVATE")
        Access access,
    @Label("Unassigned Fields")
        @Description("Static fields that the dependent can read, and that had no value yet")
        String unassigned,
    @Label("Requester")
        @Description("Class, method and line of the application code that led to the dependent")
        @Nullable String requester,
    @Label("Initializing Thread") @Description("The thread that ran the initializers")
        String initThread)
    implements Fact {
  /** How the two ends are related. */
  public enum Shape {
    MUTUAL,
    /** The dependent is a subtype of the first. */
    SUPERTYPE_FIRST,
    /** The first is a subtype of the dependent, so its own initializer has not even begun. */
    SUBTYPE_FIRST
  }

  /** Which code could begin at the other end, and so meet this thread in a deadlock. */
  public enum Access {
    PUBLIC,
    PACKAGE,
    PRIVATE
  }

  @Override
  public @Nullable String fault() {
    return unassigned.isEmpty() ? null : className;
  }
}
