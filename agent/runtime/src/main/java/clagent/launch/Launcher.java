package clagent.launch;

import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** The jar's two entry points. With its loader, this is all that the class path shows of us. */
public final class Launcher {
  private static boolean started;

  private Launcher() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    if (started) {
      System.err.println("[cl-agent] given twice; the first one traces, with its own options");
      return;
    }
    started = true;
    try {
      Class.forName("clagent.launch.Trusted", true, IsolatedLoader.open())
          .getMethod("start", Instrumentation.class, String[].class)
          .invoke(
              null,
              instrumentation,
              new String[] {options == null ? "" : options, IsolatedLoader.jar().getPath()});
    } catch (Throwable fault) {
      // Anything thrown from premain would abort the JVM.
      Throwable cause = fault;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      System.err.println(
          cause instanceof SecurityException
              ? "[cl-agent] off: grant this jar java.security.AllPermission in the security policy"
              : "[cl-agent] off: it could not start: " + cause);
    }
  }

  public static void main(String[] args) throws Exception {
    Class.forName("clagent.report.Cli", true, IsolatedLoader.open())
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
  }
}
