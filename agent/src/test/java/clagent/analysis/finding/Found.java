package clagent.analysis.finding;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.analysis.BadRecordingException;
import clagent.analysis.TraceReader;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.List;

/** The findings of one kind in a program's run. */
record Found(List<Finding> all) {
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  static Found in(Jdk jdk, Class<?> program, FindingKind kind) throws BadRecordingException {
    return in(Fork.on(jdk).target(program), kind);
  }

  static Found in(Fork fork, FindingKind kind) throws BadRecordingException {
    List<Finding> findings = Findings.in(TraceReader.read(fork.runOnce().succeeded().recording()));
    return new Found(findings.stream().filter(finding -> finding.kind() == kind).toList());
  }

  /** Asserts that exactly one has this text anywhere in it. */
  Finding mentioning(String text) {
    List<Finding> matching = all.stream().filter(f -> GSON.toJson(f).contains(text)).toList();
    assertThat(matching).as("findings with %s among %s", text, all).hasSize(1);
    return matching.get(0);
  }

  String json() {
    return GSON.toJson(all);
  }
}
