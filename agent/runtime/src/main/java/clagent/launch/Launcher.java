package clagent.launch;

import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/**
 * The jar's entry points. With its loader, this is all that the class path shows of us. It is
 * compiled for Java 8, and may use nothing newer until it has checked the release.
 */
public final class Launcher {
  private static final int OLDEST_RELEASE = 17;

  private static boolean started;

  private Launcher() {}

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    if (started) {
      System.err.println("[cl-agent] given twice; the first one traces, with its own options");
      return;
    }
    start("start", options, instrumentation);
  }

  public static void agentmain(@Nullable String argument, Instrumentation instrumentation) {
    start("attach", argument, instrumentation);
  }

  private static void start(String how, @Nullable String options, Instrumentation instrumentation) {
    String again = String.valueOf(started);
    started = true;
    try {
      String unfit = isTooOld() ? tooOld() : otherVm();
      if (unfit != null) {
        System.err.println("[cl-agent] off: " + unfit);
        return;
      }
      Class.forName("clagent.launch.Trusted", true, IsolatedLoader.open())
          .getMethod(how, Instrumentation.class, String[].class)
          .invoke(
              null,
              instrumentation,
              new String[] {options == null ? "" : options, IsolatedLoader.jar().getPath(), again});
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
    if (isTooOld()) {
      System.err.println("cl-agent: " + tooOld());
      System.exit(2);
    }
    Class.forName("clagent.report.Cli", true, IsolatedLoader.open())
        .getMethod("main", String[].class)
        .invoke(null, (Object) args);
  }

  private static boolean isTooOld() {
    String release = System.getProperty("java.specification.version");
    return release.startsWith("1.") || Integer.parseInt(release) < OLDEST_RELEASE;
  }

  private static String tooOld() {
    return "it needs Java "
        + OLDEST_RELEASE
        + " or later, and this is Java "
        + System.getProperty("java.version");
  }

  /** Vendors rename HotSpot freely, but keep the ending that names its variant. */
  private static @Nullable String otherVm() {
    String vm = System.getProperty("java.vm.name");
    boolean hotSpot = vm.contains("HotSpot") || vm.contains("OpenJDK") || vm.endsWith("Server VM");
    return hotSpot ? null : "it needs a HotSpot JVM, and this is " + vm;
  }
}
