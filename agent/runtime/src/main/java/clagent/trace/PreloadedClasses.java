package clagent.trace;

import clagent.Stderr;
import clagent.classes.Jdk;
import clagent.hotspot.Classes;
import clagent.hotspot.LoaderFields;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The program's classes that an AOT cache (JEP 483) loaded before any agent could start. No one
 * asked for them, so they have no requests; but they have yet to be initialized.
 */
final class PreloadedClasses implements ClassFileTransformer {
  private final Transformer transformer;
  private final Thread owner = Thread.currentThread();
  private final Map<Class<?>, Reading> readings = new LinkedHashMap<>();

  private PreloadedClasses(Transformer transformer) {
    this.transformer = transformer;
  }

  /** Weaves them, reports their definitions, and returns them. */
  static List<Class<?>> weave(
      Instrumentation instrumentation, Transformer transformer, Tracing tracing) {
    List<Class<?>> classes = new ArrayList<>();
    for (Class<?> type : instrumentation.getAllLoadedClasses()) {
      if (Classes.loaderOf(type) == LoaderFields.application()
          && !Jdk.owns(type)
          && instrumentation.isModifiableClass(type)
          && !type.getName().startsWith("clagent.launch.")) {
        classes.add(type);
      }
    }
    PreloadedClasses weaver = new PreloadedClasses(transformer);
    instrumentation.addTransformer(weaver, true);
    try {
      instrumentation.retransformClasses(classes.toArray(new Class<?>[0]));
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError refusal) {
      // The JVM changes all or none, so what was read is not the code that will run.
      for (Reading reading : weaver.readings.values()) {
        reading.namespace().classes.remove(reading.name());
      }
      Stderr.fault(refusal);
      return List.of();
    } finally {
      instrumentation.removeTransformer(weaver);
    }
    for (Map.Entry<Class<?>, Reading> read : weaver.readings.entrySet()) {
      Defining.served(tracing, read.getValue(), read.getKey());
    }
    return classes;
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined == null || !owner.equals(Thread.currentThread())) {
      return null;
    }
    Reading reading = transformer.read(module, loader, name, redefined, domain, bytes);
    readings.put(redefined, reading);
    return reading.woven();
  }
}
