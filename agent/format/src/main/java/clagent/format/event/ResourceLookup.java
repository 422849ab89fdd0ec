package clagent.format.event;

import clagent.format.LookupOutcome;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("clagent.ResourceLookup")
@Label("Resource Lookup")
@Description("A search for a resource or a services file, however many loaders it passed")
@StackTrace
public record ResourceLookup(
    @Label("Resource") @Description("The path that was asked for") String resource,
    @Label("Loader") @Description("The loader that was asked") LoaderRef loader,
    @Label("Outcome") @Description("FOUND, NOT_FOUND, ALL_COPIES, PROVIDERS or NO_PROVIDER")
        LookupOutcome outcome,
    @Label("Source") @Description("For FOUND, the jar or directory, where the loader told")
        @Nullable String source,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester,
    @Label("Count") @Description("The lookups that this event stands for") long count,
    @Label("Sampled Thread") @Description("For folded repeats, the thread of the sampled requester")
        @Nullable String sampledThread,
    @Label("Search Time") @Description("The time of all those lookups") @Timespan long searchTime)
    implements Fact {
  @Override
  public @Nullable String fault() {
    return count > 1 ? outcome.name() : null;
  }

  @Override
  public boolean hasStack() {
    return sampledThread == null;
  }
}
