package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.classfile.ClassFile;
import java.clagent.Hook;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Keeps the trace right, and their work unchanged, where other agents transform classes too. */
final class OtherAgents {

  private OtherAgents() {}

  /** Another agent is starting: our transformer will follow the ones that it adds. */
  static Hook starting(Instrumentation theirs, Installation installation) {
    installation.tracing.otherAgents = true;
    installation.guardEarlyClasses();
    return new Hook() {
      @Override
      protected @Nullable Object end(@Nullable Object result, @Nullable Throwable thrown) {
        installation.follow(theirs);
        return null;
      }
    };
  }

  /** One pass through some agent's transformers: a frame's index will refer to what comes out. */
  static @Nullable Hook transforming(Tracing tracing, @Nullable Object[] args) {
    ClassLoader loader = (ClassLoader) args[1];
    if (!(args[2] instanceof String name) || Loaders.isAgents(loader)) {
      return null;
    }
    return new Pass(tracing, loader, name, args[3] != null);
  }

  /** Named, so that it can be loaded before it is needed inside a transformer. */
  static final class Pass extends Hook {
    private final Tracing tracing;
    private final @Nullable ClassLoader loader;
    private final String internalName;
    private final boolean redefinition;

    Pass(Tracing tracing, @Nullable ClassLoader loader, String internalName, boolean redefinition) {
      this.tracing = tracing;
      this.loader = loader;
      this.internalName = internalName;
      this.redefinition = redefinition;
    }

    @Override
    protected @Nullable Object end(@Nullable Object result, @Nullable Throwable thrown) {
      if (!(result instanceof byte[] bytes)) {
        return null;
      }
      ThreadTrace thread = tracing.thread();
      boolean ours = bytes == thread.lastWoven;
      thread.lastWoven = null;
      KnownClass known =
          ours ? null : tracing.loaders.of(loader).classes.get(internalName.replace('/', '.'));
      if (known != null && redefinition) {
        known.addCode(sites(bytes));
      } else if (known != null && known.type() == null) {
        known.replaceCode(sites(bytes));
      }
      return null;
    }

    private static int[] sites(byte[] bytes) {
      try {
        return new ClassFile(bytes).code().sites();
      } catch (RuntimeException malformed) {
        return new int[0]; // The JVM is about to reject them.
      }
    }
  }
}
