package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.FindClass")
@Label("Class Search")
@Description("A search of one loader's own sources")
public record FindClass(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The loader that searched") LoaderRef loader,
    @Label("Found") @Description("Whether the search returned a class") boolean found)
    implements Fact {}
