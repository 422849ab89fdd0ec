package clagent.format.event;

import clagent.format.ErrorKind;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.Error")
@Label("Error")
@Description("An error of loading or linking, the first time that it was made at one place")
public record ErrorMade(
    @Label("Error Id") @Description("The same in every event about one error") long errorId,
    @Label("Kind") @Description("What it is about, such as MISSING_CLASS") ErrorKind kind,
    @Label("Failure") @Description("The exception and its causes") String failure,
    @Label("Class") @Description("The class that was missed or failed, where there is one")
        @Nullable String className,
    @Label("Loader") @Description("The loader of that class, or else of the requester")
        @Nullable LoaderRef loader,
    @Label("Requester") @Description("Class, method and line of the application code that met it")
        @Nullable String requester)
    implements Fact {
  @Override
  public String fault() {
    return failure;
  }

  @Override
  public boolean hasStack() {
    return true;
  }
}
