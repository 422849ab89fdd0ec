package clagent.format.event;

import clagent.format.LoaderKind;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.Loader")
@Label("Class Loader")
@Description("A step in a loader's life")
public record LoaderChange(
    @Label("Loader") @Description("The name given to its constructor, else its class and id")
        LoaderRef loader,
    @Label("Change") @Description("CREATED, CLOSED or COLLECTED") Milestone change,
    @Label("Loader Class") @Description("Binary name of its class") @Nullable String loaderClass,
    @Label("Kind") @Description("BOOTSTRAP, PLATFORM, APP, JDK or CUSTOM") LoaderKind kind,
    @Label("Parent") @Description("The parent given to its constructor")
        @Nullable LoaderRef parentLoader,
    @Label("Parallel Capable") @Description("Whether it locks per class name")
        boolean parallelCapable,
    @Label("Requester") @Description("The application code that created it")
        @Nullable String requester)
    implements Fact {
  /** The steps in a loader's life. */
  public enum Milestone {
    CREATED,
    CLOSED,
    COLLECTED
  }
}
