package clagent.format.event;

import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.SurvivingLoader")
@Label("Surviving Loader")
@Description("A closed loader that outlived an unloading collection")
public record SurvivingLoader(
    @Label("Unloading Id") @Description("The collection that it last outlived") long unloadingId,
    @Label("Loader") @Description("The name given to its constructor, else its class and id")
        LoaderRef loader,
    @Label("Loader Class") @Description("Binary name of its class") @Nullable String loaderClass,
    @Label("Requester") @Description("The application code that created it")
        @Nullable String requester,
    @Label("Collections") @Description("How many unloading collections it has been seen to outlive")
        int collections,
    @Label("Classes") @Description("How many classes it defined") int classCount,
    @Label("Bytes") @Description("The size of their class files") @DataAmount long bytes,
    @Label("Source") @Description("Where the first of them came from") @Nullable String source)
    implements Fact {
  @Override
  public String fault() {
    return "";
  }
}
