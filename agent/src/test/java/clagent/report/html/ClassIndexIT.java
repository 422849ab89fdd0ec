package clagent.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.Load;
import clagent.analysis.Trace;
import clagent.analysis.TraceReader;
import clagent.analysis.summary.Story;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import org.junit.jupiter.api.Test;
import targets.findings.Namesakes;

class ClassIndexIT {
  @Test
  void aFailedLoadLeadsToItsOwnRowThoughOtherLoadersDefinedTheName() throws Exception {
    Trace trace =
        TraceReader.read(Fork.on(Jdk.current()).target(Namesakes.class).runOnce().recording());
    Load failed = trace.loads().stream().filter(l -> l.failure() != null).findFirst().orElseThrow();
    var index = new ClassIndex(trace);
    Story story = index.stories(index.numberOf(failed), 1).get(0);
    assertThat(story.loader()).isEqualTo("broken");
    assertThat(story.origin().failure()).contains("UnsupportedClassVersionError");
  }
}
