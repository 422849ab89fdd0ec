package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("jdk.ClassUnload")
@Label("Class Unload")
@Description("A class whose loader was collected")
public record JdkClassUnload(
    @Label("Unloaded Class") @Description("The class") JdkClass unloadedClass,
    @Label("Defining Class Loader") @Description("Its loader") JdkLoader definingClassLoader)
    implements Fact {}
