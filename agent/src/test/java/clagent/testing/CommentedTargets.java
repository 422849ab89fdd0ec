package clagent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.assertj.core.api.SoftAssertions;

/** The base of tests whose target programs state each {@link Expectation} in a comment. */
public abstract class CommentedTargets {
  /** Runs the program, which must end well and behave as it does untraced, and checks it. */
  protected static Trace check(Fork fork, Class<?> program) throws IOException {
    Trace trace = fork.target(program).runAsUntraced().succeeded().trace();
    check(trace, program);
    return trace;
  }

  /** Reports every comment that does not hold, not only the first. */
  protected static void check(Trace trace, Class<?> program) throws IOException {
    List<Expectation> expectations = Expectation.in(program);
    assertThat(expectations).as("expectations in %s", program).isNotEmpty();
    SoftAssertions softly = new SoftAssertions();
    for (Expectation expectation : expectations) {
      try {
        expectation.check(trace);
      } catch (AssertionError unmet) {
        softly.fail("%s: %s", expectation, unmet.getMessage());
      }
    }
    softly.assertAll();
    assertThat(trace.total("AGENT_ERRORS")).as("faults of the agent's own").isZero();
  }
}
