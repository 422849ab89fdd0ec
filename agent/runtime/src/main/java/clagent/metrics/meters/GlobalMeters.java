package clagent.metrics.meters;

import clagent.count.Totals;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The meters in one global registry of the program's. It may use only Micrometer 1.9's API. */
public final class GlobalMeters implements Runnable {
  private final List<Replay> replays = new CopyOnWriteArrayList<>();
  private final Totals totals;
  private final Runnable onRead;
  private boolean registered;

  /** The meters call {@code onRead} whenever the program reads one. */
  public GlobalMeters(Totals totals, Runnable onRead) {
    this.totals = totals;
    this.onRead = onRead;
  }

  /** Registers the meters when it is time, and brings the histograms up to date. */
  @Override
  public void run() {
    CompositeMeterRegistry global = Metrics.globalRegistry;
    // Micrometer logs a warning where the program's first registry or filter comes after a meter.
    if (!registered && !global.getRegistries().isEmpty()) {
      registered = true;
      onRead.run();
      register(global);
    }
    catchUp(global);
  }

  private void register(MeterRegistry global) {
    for (Distribution distribution : Meters.register(totals, global, onRead)) {
      Replay replay = new Replay(distribution, global);
      // The global registry's filters may have denied it.
      if (global.find(replay.id().getName()).meter() != null) {
        replays.add(replay);
      }
    }
    global
        .config()
        .onMeterRemoved(gone -> replays.removeIf(kept -> kept.id().equals(gone.getId())));
  }

  private void catchUp(MeterRegistry registry) {
    if (registry instanceof CompositeMeterRegistry composite) {
      composite.getRegistries().forEach(this::catchUp);
    } else if (!registry.isClosed()) {
      replays.forEach(replay -> replay.catchUp(registry));
    }
  }
}
