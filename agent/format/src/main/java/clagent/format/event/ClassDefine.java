package clagent.format.event;

import clagent.format.SourceKind;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.ClassDefine")
@Label("Class Definition")
@Description("A definition, with or without a request")
public record ClassDefine(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader") LoaderRef loader,
    @Label("Source") @Description("The jar, nested jar, directory or URL, or: generated")
        String source,
    @Label("Source Kind") @Description("JAR, NESTED_JAR, DIRECTORY, RUNTIME, URL or GENERATED")
        SourceKind sourceKind,
    @Label("Size") @Description("Of the class file, before weaving") @DataAmount int size,
    @Label("Checksum")
        @Description(
            "CRC-32 of the class file, before weaving; 0 where the JVM read the bytes itself")
        long checksum,
    @Label("Hidden") @Description("A hidden class, such as a lambda") boolean hidden,
    @Label("In Scope") @Description("Whether the include and exclude options cover the class")
        boolean inScope,
    @Label("Has Initializer")
        @Description(
            "Whether the class declares a static initializer; read for all but JDK classes")
        boolean hasInitializer,
    @Label("Requested") @Description("Whether a request for this name led to the definition")
        boolean requested,
    @Label("Requester")
        @Description("Without a request, the application code that defined the class")
        @Nullable String requester,
    @Label("Untraced") @Description("Why the class could not be woven") @Nullable String untraced,
    @Label("Failure") @Description("The exception and its causes") @Nullable String failure)
    implements Fact {
  @Override
  public @Nullable String fault() {
    return failure;
  }

  /** A request has the stack of its definition. A lambda's requester says all that one would. */
  @Override
  public boolean hasStack() {
    return !requested && !className.contains("$$Lambda");
  }
}
