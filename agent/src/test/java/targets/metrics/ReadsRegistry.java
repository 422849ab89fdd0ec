package targets.metrics;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.CountAtBucket;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.concurrent.TimeUnit;

/** Adds a second registry only once the meters are there, and prints what that is given. */
public final class ReadsRegistry {
  private static final String INITS = "clagent.initialization.duration";

  private ReadsRegistry() {}

  static final class Slow {
    static {
      try {
        Thread.sleep(150);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }

    static void use() {}
  }

  public static void main(String[] args) throws InterruptedException {
    Slow.use();
    MeterRegistry global = Metrics.globalRegistry;
    global.config().commonTags("team", "shop");
    global.config().meterFilter(MeterFilter.denyNameStartsWith("clagent.find"));
    Thread.sleep(1200); // A round of the agent's passes while there is no registry.
    MeterRegistry first = new SimpleMeterRegistry();
    CompositeMeterRegistry nested = new CompositeMeterRegistry();
    Metrics.addRegistry(nested.add(first));
    while (first.find(INITS).timers().stream().noneMatch(timer -> timer.count() > 0)) {
      Thread.sleep(20);
    }

    MeterRegistry late = new SimpleMeterRegistry();
    nested.add(late);
    Timer inits = late.get(INITS).tag("team", "shop").timer();
    // Only Slow is in scope, once for each deployment.
    while (inits.count() == 0 || inits.count() != initializations(late)) {
      Thread.sleep(20);
    }

    StringBuilder buckets = new StringBuilder("buckets");
    for (CountAtBucket bucket : inits.takeSnapshot().histogramCounts()) {
      if (bucket.bucket(TimeUnit.MILLISECONDS) <= 100) {
        buckets.append(' ').append((long) bucket.count());
      }
    }
    System.out.println(buckets);
    System.out.println("initializers " + inits.count());
    System.out.println("slept " + (inits.mean(TimeUnit.MILLISECONDS) >= 150));
    System.out.println("timers " + late.find(INITS).timers().size());
    System.out.println("denied " + late.find("clagent.find.duration").meters());
  }

  private static long initializations(MeterRegistry registry) {
    return registry.get("clagent.initializations").functionCounters().stream()
        .mapToLong(counter -> (long) counter.count())
        .sum();
  }
}
