package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.PathEntry")
@Label("Path Entry")
@Description("A jar on a loader's path")
public record PathEntry(
    @Label("Loader") @Description("The loader that searches it") LoaderRef loader,
    @Label("Source") @Description("The jar, as a definition names it") String source,
    @Label("Position") @Description("Its place on the path, from 0") int position,
    @Label("Classes") @Description("How many classes it holds") int classCount,
    @Label("Signed") @Description("Whether it has a signature file") boolean signed)
    implements Fact {}
