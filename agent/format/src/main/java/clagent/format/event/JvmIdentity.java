package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.Timestamp;

@Name("clagent.Jvm")
@Label("Traced JVM")
@Description("The JVM that a chunk is of; the two fields together tell one run from another")
public record JvmIdentity(
    @Label("Process Id") @Description("As the JVM sees it") long pid,
    @Label("Agent Start")
        @Description("When the agent started")
        @Timestamp(Timestamp.MILLISECONDS_SINCE_EPOCH)
        long agentStart)
    implements Fact {}
