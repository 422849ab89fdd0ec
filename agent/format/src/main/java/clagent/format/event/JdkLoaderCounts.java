package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("jdk.ClassLoaderStatistics")
@Label("Class Loader Statistics")
@Description("What the agent has seen a live loader define")
public record JdkLoaderCounts(
    @Label("Class Loader") @Description("The loader") JdkLoader classLoader,
    @Label("Parent Class Loader") @Description("Its parent") @Nullable JdkLoader parentClassLoader,
    @Label("Classes") @Description("Its classes, hidden ones apart") long classCount,
    @Label("Hidden Classes") @Description("Its hidden classes") long hiddenClassCount)
    implements Fact {}
