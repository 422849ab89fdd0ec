package clagent.jfr;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

@Name("clagent.PassiveReference")
@Label("Passive Reference")
@Description("A reference that did not initialize its class")
@Category("Class Loading Agent")
@StackTrace(false)
final class PassiveReferenceEvent extends Event {
  @Label("Class")
  @Description("Binary name of the class")
  @Nullable String className;

  @Label("Loader")
  @Description("The defining loader; for CONSTANT, that of the referrer")
  @Nullable String loader;

  @Label("Loader Id")
  @Description("Tells loaders of one name apart; -1 for none")
  long loaderId;

  @Label("Kind")
  @Description("INHERITED_STATIC, ARRAY, CONSTANT, CLASS_LITERAL, TYPE_CHECK or EXPLICIT_LOAD")
  @Nullable String kind;

  @Label("Requester")
  @Description("Class, method and line of the application code that asked")
  @Nullable String requester;

  @Label("Read From Class File")
  @Description("Nothing ran: this was read from the referrer's class file")
  boolean fromClassFile;
}
