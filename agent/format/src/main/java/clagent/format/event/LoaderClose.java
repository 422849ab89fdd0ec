package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.LoaderClose")
@Label("Loader Close")
@Description("The call that closed a loader")
public record LoaderClose(
    @Label("Loader") @Description("The loader that was closed") LoaderRef loader,
    @Label("Requester")
        @Description("Class, method and line of the application code that closed it")
        @Nullable String requester)
    implements Fact {}
