package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.Launch")
@Label("JVM Launch")
@Description("What the command line says about the speed of the start")
public record JvmLaunch(
    @Label("Executable Jar") @Description("Whether the program was started with -jar")
        boolean executableJar,
    @Label("Class Archive") @Description("Whether an option names a CDS archive or an AOT cache")
        boolean classArchive)
    implements Fact {}
