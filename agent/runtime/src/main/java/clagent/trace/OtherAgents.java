package clagent.trace;

import clagent.Flags;
import clagent.classes.KnownClass;
import clagent.classes.Loaders;
import clagent.weave.ClassFile;
import java.clagent.Hook;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** Keeps the trace right, and their work unchanged, where other agents transform classes too. */
final class OtherAgents {
  static volatile boolean present = onCommandLine();

  private OtherAgents() {}

  /** Another agent is starting: our transformer will follow the ones that it adds. */
  static Hook starting(Instrumentation theirs, Installation installation) {
    present = true;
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
  static @Nullable Hook transforming(@Nullable Object[] args) {
    ClassLoader loader = (ClassLoader) args[1];
    if (!(args[2] instanceof String name) || Loaders.isAgents(loader)) {
      return null;
    }
    return new Pass(loader, name, args[3] != null);
  }

  private static boolean onCommandLine() {
    return Flags.startingWith("-javaagent").size() + Flags.startingWith("-agent").size() > 1;
  }

  /** Named, so that it can be loaded before it is needed inside a transformer. */
  static final class Pass extends Hook {
    private final @Nullable ClassLoader loader;
    private final String internalName;
    private final boolean redefinition;

    Pass(@Nullable ClassLoader loader, String internalName, boolean redefinition) {
      this.loader = loader;
      this.internalName = internalName;
      this.redefinition = redefinition;
    }

    @Override
    protected @Nullable Object end(@Nullable Object result, @Nullable Throwable thrown) {
      if (!(result instanceof byte[] bytes)) {
        return null;
      }
      ThreadTrace thread = ThreadTrace.current();
      boolean ours = bytes == thread.lastWoven;
      thread.lastWoven = null;
      KnownClass known =
          ours ? null : Loaders.of(loader).classes.get(internalName.replace('/', '.'));
      if (known != null && redefinition) {
        known.addCode(sites(bytes));
      } else if (known != null && known.type == null) {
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
