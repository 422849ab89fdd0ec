package clagent.launch;

import clagent.Stderr;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jdk.internal.access.SharedSecrets;
import org.jspecify.annotations.Nullable;

/** The first code in the isolated loader. It may name nothing that needs the hook to exist. */
public final class Agent {
  private Agent() {}

  public static void start(@Nullable String text, Instrumentation instrumentation, String jar)
      throws IOException {
    try {
      Options options = Options.parse(text);
      exportInternals(instrumentation);
      defineHook();
      new Session(options, jar).start(instrumentation);
    } catch (Options.Invalid invalid) {
      Stderr.say(String.valueOf(invalid.getMessage()));
      System.exit(2);
    }
  }

  /** To our loader alone, never to the class path. */
  private static void exportInternals(Instrumentation instrumentation) {
    Map<String, Set<Module>> exports = new HashMap<>();
    for (String name :
        List.of(
            "jdk.internal.access",
            "jdk.internal.loader",
            "jdk.internal.misc",
            "jdk.internal.module",
            "jdk.internal.reflect",
            "sun.launcher")) {
      exports.put(name, Set.of(Agent.class.getModule()));
    }
    instrumentation.redefineModule(
        Object.class.getModule(), Set.of(), exports, Map.of(), Set.of(), Map.of());
  }

  /** Appending to the boot class path instead would cost CDS and print a warning. */
  private static void defineHook() throws IOException {
    for (String name : List.of("Hook$Handler", "Hook")) {
      String file = "java/clagent/" + name + ".class";
      try (InputStream in = Agent.class.getClassLoader().getResourceAsStream(file)) {
        byte[] bytes = Objects.requireNonNull(in).readAllBytes();
        Class<?> type =
            SharedSecrets.getJavaLangAccess()
                .defineClass(null, "java.clagent." + name, bytes, null, "cl-agent");
        SharedSecrets.getJavaLangAccess().addReads(Object.class.getModule(), type.getModule());
      }
    }
  }
}
