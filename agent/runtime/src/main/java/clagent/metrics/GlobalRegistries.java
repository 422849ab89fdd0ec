package clagent.metrics;

import clagent.AgentThread;
import clagent.Stderr;
import clagent.count.Totals;
import clagent.hotspot.Classes;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Gives the meters to each Micrometer that the program initializes. Registries and their filters
 * are the program's code and may block, so they are called on this thread alone.
 */
public final class GlobalRegistries extends AgentThread implements ClassFileTransformer {
  private static final String METRICS = GlobalRegistry.METRICS.replace('.', '/');

  private final List<GlobalRegistry> found = new CopyOnWriteArrayList<>();
  private final Instrumentation instrumentation;
  private final Totals totals;

  private GlobalRegistries(Instrumentation instrumentation, Totals totals) {
    super("cl-agent registry");
    this.instrumentation = instrumentation;
    this.totals = totals;
    // The classes that it loads and initializes are the program's, so it is traced like its
    // threads.
    setContextClassLoader(ClassLoader.getSystemClassLoader());
  }

  public static void watch(Instrumentation instrumentation, Totals totals) {
    GlobalRegistries registries = new GlobalRegistries(instrumentation, totals);
    instrumentation.addTransformer(registries);
    registries.start();
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (METRICS.equals(name)) {
      note(loader);
    }
    return null;
  }

  private synchronized void note(@Nullable ClassLoader loader) {
    for (GlobalRegistry known : found) {
      if (known.isIn(loader)) {
        return;
      }
    }
    if (!(loader instanceof MetersLoader)) {
      found.add(new GlobalRegistry(loader, totals));
    }
  }

  /** Another agent, or a program that we were attached to, may have loaded it before us. */
  private void noteLoaded() {
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (type.getName().equals(GlobalRegistry.METRICS)) {
        note(Classes.loaderOf(type));
      }
    }
  }

  @Override
  protected void work() {
    noteLoaded();
    while (true) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
      Thread.interrupted(); // A program that interrupts every thread must not make this one spin.
      found.removeIf(GlobalRegistry::isOver);
      for (GlobalRegistry registry : found) {
        try {
          registry.tick(instrumentation);
        } catch (RuntimeException | Error fault) {
          Stderr.fault(fault);
        }
      }
    }
  }
}
