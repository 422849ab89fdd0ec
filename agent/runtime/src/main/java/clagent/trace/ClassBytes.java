package clagent.trace;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Reads the bytes of loaded classes. Only a retransformation gives them, and one that succeeds
 * stops the JVM and throws away compiled code; so each is made to fail, once it has shown them.
 */
final class ClassBytes implements ClassFileTransformer, AutoCloseable {
  private static final byte[] NO_CLASS_FILE = {0};

  private final Instrumentation instrumentation;

  /** By thread, since another agent may be retransforming the same class. */
  private final Map<Class<?>, Thread> readers = new ConcurrentHashMap<>();

  private final Map<Class<?>, byte[]> shown = new ConcurrentHashMap<>();

  ClassBytes(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
    instrumentation.addTransformer(this, true);
  }

  /** Null where the JVM refuses. */
  byte @Nullable [] of(Class<?> type) {
    readers.put(type, Thread.currentThread());
    try {
      instrumentation.retransformClasses(type);
    } catch (UnmodifiableClassException | LinkageError | InternalError expected) {
      // Whether it was our failure or the JVM's shows in whether the bytes came.
    }
    readers.remove(type);
    return shown.remove(type);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined == null || readers.get(redefined) != Thread.currentThread()) {
      return null;
    }
    shown.put(redefined, bytes);
    return NO_CLASS_FILE;
  }

  @Override
  public void close() {
    instrumentation.removeTransformer(this);
  }
}
