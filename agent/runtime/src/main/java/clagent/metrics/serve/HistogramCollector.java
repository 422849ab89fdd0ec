package clagent.metrics.serve;

import clagent.count.Histogram;
import clagent.metrics.meters.Distribution;
import clagent.metrics.meters.Meters;
import io.prometheus.metrics.model.registry.Collector;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;
import java.util.Arrays;

/** Shows a histogram as the hooks have filled it, with no delay and with its bound of 0. */
record HistogramCollector(Distribution source) implements Collector {
  @Override
  public HistogramSnapshot collect() {
    Histogram histogram = source.histogram();
    double unit = source.timed() ? Meters.NANOS_PER_SECOND : 1;
    long[] bounds = histogram.bounds();
    long[] counts = histogram.counts();
    ClassicHistogramBuckets.Builder buckets = ClassicHistogramBuckets.builder();
    for (int i = 0; i < bounds.length; i++) {
      buckets.bucket(bounds[i] / unit, counts[i]);
    }
    buckets.bucket(Double.POSITIVE_INFINITY, counts[bounds.length]);
    return HistogramSnapshot.builder()
        .name(source.name().replace('.', '_') + (source.timed() ? "_seconds" : ""))
        .help(source.help())
        .dataPoint(
            HistogramDataPointSnapshot.builder()
                .classicHistogramBuckets(buckets.build())
                .sum(Arrays.stream(histogram.sums()).sum() / unit)
                .build())
        .build();
  }
}
