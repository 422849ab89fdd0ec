package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("jdk.ActiveSetting")
@Label("Recording Setting")
@Description("Says that an event type is recorded, even if none of its events came")
public record JdkSetting(
    @Label("Event Id") @Description("The event type") long id,
    @Label("Setting Name") @Description("Such as enabled") String name,
    @Label("Setting Value") @Description("Such as true") String value)
    implements Fact {}
