package clagent.format.event;

import clagent.format.ErrorKind;
import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;

@Name("clagent.ErrorDiagnosis")
@Label("Error Diagnosis")
@Description("What the jars say of an error that was no probe")
public record ErrorDiagnosis(
    @Label("Error Id") @Description("The same in every event about one error") long errorId,
    @Label("Kind") @Description("What it has turned out to be about") ErrorKind kind,
    @Label("Summary") @Description("The diagnosis in a sentence") String summary)
    implements Fact {
  @Override
  public String fault() {
    return summary;
  }
}
