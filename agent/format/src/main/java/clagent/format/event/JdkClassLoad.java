package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("jdk.ClassLoad")
@Label("Class Load")
@Description("A class that a loader defined")
public record JdkClassLoad(
    @Label("Loaded Class") @Description("The class") JdkClass loadedClass,
    @Label("Defining Class Loader") @Description("Its loader") JdkLoader definingClassLoader,
    @Label("Initiating Class Loader") @Description("The loader that was asked")
        JdkLoader initiatingClassLoader)
    implements Fact {}
