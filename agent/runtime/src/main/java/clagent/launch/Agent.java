package clagent.launch;

import clagent.Stderr;
import clagent.hotspot.Access;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.Instrumentation;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The first code in the isolated loader. It may name nothing that needs the hook to exist. */
public final class Agent {
  private Agent() {}

  public static void start(@Nullable String text, Instrumentation instrumentation, String jar)
      throws IOException {
    try {
      start(Options.parse(text), instrumentation, jar, false);
    } catch (Options.Invalid invalid) {
      Stderr.say(String.valueOf(invalid.getMessage()));
      System.exit(2);
    }
  }

  static void start(Options options, Instrumentation instrumentation, String jar, boolean attached)
      throws IOException {
    Access.gain(instrumentation);
    defineHook();
    Session.start(options, jar, instrumentation, attached);
  }

  private static void defineHook() throws IOException {
    for (String name : List.of("Hook$Handler", "Hook")) {
      try (InputStream in =
          Agent.class.getClassLoader().getResourceAsStream("java/clagent/" + name + ".class")) {
        Access.defineInBootstrap("java.clagent." + name, Objects.requireNonNull(in).readAllBytes());
      }
    }
  }
}
