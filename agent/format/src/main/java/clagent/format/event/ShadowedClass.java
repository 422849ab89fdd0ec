package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.ShadowedClass")
@Label("Shadowed Class")
@Description("A loaded class of which the same path holds a different copy")
public record ShadowedClass(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader") LoaderRef loader,
    @Label("Source") @Description("Where it was loaded from") String source,
    @Label("Shadowed Source") @Description("Where the other copy is") String shadowedSource)
    implements Fact {
  @Override
  public String fault() {
    return shadowedSource;
  }
}
