package targets.metrics;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;

/** Counts with the Micrometer on its class path, and lists what that one knows. */
public final class OwnMicrometer {
  private OwnMicrometer() {}

  public static void main(String[] args) throws IOException {
    Metrics.addRegistry(new SimpleMeterRegistry());
    Metrics.counter("orders").increment();
    Idle.until("idle");
    System.out.println(Metrics.class.getPackage().getImplementationVersion());
    for (Meter meter : Metrics.globalRegistry.getMeters()) {
      System.out.println(meter.getId().getName());
    }
  }
}
