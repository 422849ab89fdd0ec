package sample.findings;

import static sample.Narrator.lookFor;
import static sample.Narrator.say;

import java.util.Locale;
import sample.loaders.ClassFiles;

/** A rule engine compiles its rule anew for every request, where it should keep it. */
public final class Churn {
  private static final int REQUESTS = 3_000;

  static class Compiler extends ClassLoader {
    Compiler() {
      super("rules", Churn.class.getClassLoader());
    }

    void compile(byte[] template, int request) {
      byte[] rule =
          ClassFiles.edit(template, "Rule0000", String.format(Locale.ROOT, "Rule%04d", request));
      defineClass(null, rule, 0, rule.length);
    }
  }

  public static void run() throws ClassNotFoundException {
    byte[] template = ClassFiles.read("sample.loose.Rule0000");
    Compiler compiler = new Compiler();
    for (int request = 1; request <= REQUESTS; request++) {
      compiler.compile(template, request);
    }
    say(REQUESTS + " requests made as many classes");
    lookFor("CLASS_CHURN at the line that compiles the rule");
  }
}
