package clagent.live;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.testing.Built;
import clagent.testing.Exit;
import clagent.testing.Fork;
import clagent.testing.Jdk;
import clagent.testing.Running;
import com.google.gson.Gson;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The command line, in a JVM of its own as the jar's manifest needs. */
record Tool(Jdk jdk) {
  record Found(
      String kind, String severity, String summary, List<String> details, List<String> threads) {}

  record Row(int level, String name, int loaders, long classes, long metaspaceBytes) {}

  record Report(List<Found> findings, List<Row> loaders, List<String> notes) {
    List<Found> of(String kind) {
      return findings.stream().filter(found -> found.kind().equals(kind)).toList();
    }

    Found only(String kind, String thread) {
      List<Found> some = of(kind).stream().filter(f -> f.threads().contains(thread)).toList();
      assertThat(some).as("%s of %s among %s", kind, thread, findings).hasSize(1);
      return some.get(0);
    }
  }

  /** On another JDK than the target's, where there is one. */
  static Tool against(Jdk target) {
    List<Jdk> all = Jdk.all();
    return new Tool(all.get((all.indexOf(target) + 1) % all.size()));
  }

  /** Returns once the program has so many threads waiting for a class. */
  static Running hang(Fork fork, Class<?> program, int waiting) {
    Running running =
        fork.flags("-Djdk.virtualThreadScheduler.parallelism=8").target(program).start();
    try {
      running.awaitLine("placed");
      running.send("");
      running.await(
          "the threads to meet",
          () ->
              Optional.of(running.jcmd("Thread.print"))
                  .filter(dump -> dump.split("Class initialization monitor", -1).length > waiting));
      return running;
    } catch (AssertionError e) {
      running.close();
      throw e;
    }
  }

  Exit run(Object... words) {
    String[] arguments = Arrays.stream(words).map(String::valueOf).toArray(String[]::new);
    return Fork.on(jdk).untraced().stockVerification().jar(Built.AGENT_JAR, arguments).run();
  }

  Report report(Object input) {
    return parse(run("report", "--format", "json", input));
  }

  static Report parse(Exit exit) {
    return new Gson().fromJson(exit.succeeded().out(), Report.class);
  }

  void refuses(String cause, Object... words) {
    Exit exit = run(words);
    assertThat(exit.status()).as("%s", exit).isEqualTo(2);
    assertThat(exit.err()).hasLineCount(1).contains(cause);
  }
}
