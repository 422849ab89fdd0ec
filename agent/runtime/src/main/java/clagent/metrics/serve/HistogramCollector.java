package clagent.metrics.serve;

import clagent.count.Histogram;
import io.prometheus.metrics.model.registry.Collector;
import io.prometheus.metrics.model.snapshots.ClassicHistogramBuckets;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot;
import io.prometheus.metrics.model.snapshots.HistogramSnapshot.HistogramDataPointSnapshot;

/**
 * Shows a histogram that the hooks fill. Micrometer has no function form of one, and its Timer
 * would have to run on the program's threads.
 *
 * @param unit how many of the recorded values make one of the metric's unit
 */
record HistogramCollector(String name, String help, Histogram histogram, double unit)
    implements Collector {
  @Override
  public HistogramSnapshot collect() {
    long[] bounds = histogram.bounds();
    long[] counts = histogram.counts();
    ClassicHistogramBuckets.Builder buckets = ClassicHistogramBuckets.builder();
    for (int i = 0; i < bounds.length; i++) {
      buckets.bucket(bounds[i] / unit, counts[i]);
    }
    buckets.bucket(Double.POSITIVE_INFINITY, counts[bounds.length]);
    return HistogramSnapshot.builder()
        .name(name)
        .help(help)
        .dataPoint(
            HistogramDataPointSnapshot.builder()
                .classicHistogramBuckets(buckets.build())
                .sum(histogram.sum() / unit)
                .build())
        .build();
  }
}
