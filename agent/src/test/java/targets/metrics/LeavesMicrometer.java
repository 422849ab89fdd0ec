package targets.metrics;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;

/** Lets the agent's rounds pass with Micrometer unloaded, loaded and initialized, in turn. */
public final class LeavesMicrometer {
  private LeavesMicrometer() {}

  public static void main(String[] args) throws Exception {
    Thread.sleep(1300);
    Class.forName(
        "io.micrometer.core.instrument.Metrics", false, ClassLoader.getSystemClassLoader());
    Thread.sleep(2300);
    System.out.println("first use");
    Use.registry(args.length * 2300L);
  }

  /** Apart, so that verifying main loads nothing of Micrometer's. */
  private static final class Use {
    static void registry(long millis) throws InterruptedException {
      Metrics.addRegistry(new SimpleMeterRegistry());
      Thread.sleep(millis);
      System.out.println("meters " + Metrics.globalRegistry.getMeters().size());
    }
  }
}
