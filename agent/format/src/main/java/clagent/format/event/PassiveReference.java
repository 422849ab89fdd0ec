package clagent.format.event;

import clagent.format.Cause;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.PassiveReference")
@Label("Passive Reference")
@Description("A reference that did not initialize its class")
public record PassiveReference(
    @Label("Class") @Description("Binary name of the class") String className,
    @Label("Loader") @Description("The defining loader; for CONSTANT, that of the referrer")
        LoaderRef loader,
    @Label("Kind")
        @Description(
            "INHERITED_STATIC, ARRAY, CONSTANT, CLASS_LITERAL, TYPE_CHECK or EXPLICIT_LOAD")
        Cause kind,
    @Label("Requester") @Description("Class, method and line of the application code that asked")
        @Nullable String requester)
    implements Fact {
  @Label("Read From Class File")
  @Description("Nothing ran: this was read from the referrer's class file")
  public boolean fromClassFile() {
    return kind == Cause.CONSTANT;
  }
}
