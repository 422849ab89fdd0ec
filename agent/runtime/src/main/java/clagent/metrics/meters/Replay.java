package clagent.metrics.meters;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Records a distribution into Micrometer's timers and summaries after the fact. Each value stands
 * at the mean of the new ones in its bucket, which keeps the count, the sum and the buckets exact.
 */
final class Replay {
  /** Micrometer refuses a bound of 0. Between whole numbers, this one parts the same values. */
  private static final double ZERO_BOUND = 0.5;

  private final Distribution source;
  private final long[] bounds;
  private final Meter.Id id;

  /** Weak, since a registry may be a web application's where Micrometer is the server's. */
  private final Map<MeterRegistry, Progress> progress = new WeakHashMap<>();

  /** How much of each bucket one registry has been given. */
  private static final class Progress {
    final long[] counts;
    final long[] sums;

    Progress(int buckets) {
      counts = new long[buckets];
      sums = new long[buckets];
    }
  }

  Replay(Distribution source, MeterRegistry global) {
    this.source = source;
    this.bounds = source.histogram().bounds();
    this.id = register(source.name(), Tags.empty(), global).getId();
  }

  /** As the global registry's filters left it. */
  Meter.Id id() {
    return id;
  }

  /** Goes to each registry itself, so that one that is added late still gets the start-up. */
  void catchUp(MeterRegistry registry) {
    Progress given = progress.computeIfAbsent(registry, added -> new Progress(bounds.length + 1));
    long[] counts = source.histogram().counts();
    if (Arrays.equals(counts, given.counts)) {
      return;
    }
    long[] sums = source.histogram().sums();
    Meter meter = register(id.getName(), id.getTags(), registry);
    for (int bucket = 0; bucket < counts.length; bucket++) {
      long least = bucket == 0 ? 0 : bounds[bucket - 1] + 1;
      long most = bucket == bounds.length ? Long.MAX_VALUE : bounds[bucket];
      while (given.counts[bucket] < counts[bucket]) {
        // A hook may be between its count and its sum. The next round makes up for that.
        long mean = (sums[bucket] - given.sums[bucket]) / (counts[bucket] - given.counts[bucket]);
        long value = Math.max(least, Math.min(most, mean));
        given.counts[bucket]++;
        given.sums[bucket] += value;
        record(meter, value);
      }
    }
  }

  private static void record(Meter meter, long value) {
    if (meter instanceof Timer timer) {
      timer.record(value, TimeUnit.NANOSECONDS);
    } else {
      ((DistributionSummary) meter).record((double) value);
    }
  }

  /** Gives the meter that the registry has already, if any. */
  private Meter register(String name, Iterable<Tag> tags, MeterRegistry registry) {
    if (source.timed()) {
      return Timer.builder(name)
          .tags(tags)
          .description(source.help())
          .serviceLevelObjectives(
              Arrays.stream(bounds).mapToObj(Duration::ofNanos).toArray(Duration[]::new))
          .register(registry);
    }
    return DistributionSummary.builder(name)
        .tags(tags)
        .description(source.help())
        .serviceLevelObjectives(
            Arrays.stream(bounds).asDoubleStream().map(b -> Math.max(b, ZERO_BOUND)).toArray())
        .register(registry);
  }
}
