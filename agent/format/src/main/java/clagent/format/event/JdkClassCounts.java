package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("jdk.ClassLoadingStatistics")
@Label("Class Loading Statistics")
@Description("The JVM's own counts")
public record JdkClassCounts(
    @Label("Loaded Class Count") @Description("Classes loaded since the JVM started")
        long loadedClassCount,
    @Label("Unloaded Class Count") @Description("Classes unloaded since the JVM started")
        long unloadedClassCount)
    implements Fact {}
