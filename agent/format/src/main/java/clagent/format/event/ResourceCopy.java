package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.ResourceCopy")
@Label("Resource Copy")
@Description(
    "A jar or directory, of a loader or its ancestors, that holds a resource that was looked up")
public record ResourceCopy(
    @Label("Resource") @Description("The path that was asked for") String resource,
    @Label("Loader") @Description("The loader that was asked") LoaderRef loader,
    @Label("Source") @Description("The jar or directory") String source,
    @Label("Position") @Description("Its place among the copies, parents first, from 0")
        int position,
    @Label("Checksum") @Description("CRC-32 of the copy; -1 where it was not read") long checksum)
    implements Fact {}
