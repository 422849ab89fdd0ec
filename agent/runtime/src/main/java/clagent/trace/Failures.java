package clagent.trace;

import clagent.Stderr;
import clagent.classes.KnownLoader;
import clagent.errors.Casts;
import clagent.errors.Incidents;
import clagent.errors.Mishap;
import clagent.format.ErrorKind;
import clagent.format.event.ErrorFate.Ended;
import clagent.hotspot.ThreadFields;
import clagent.hotspot.ThrowableFields;
import clagent.weave.Point;
import java.lang.StackWalker.Option;
import java.util.EnumSet;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes errors from the hooks. Until there is one, nothing else of that work is even loaded. */
public final class Failures {
  /** The warm-up initializes this class, on the thread that is about to run main. */
  private static final long MAIN_THREAD = ThreadFields.idOf(Thread.currentThread());

  /** Made at the start: in a hook, a security manager would refuse it to the program's frames. */
  private static final StackWalker WALKER =
      StackWalker.getInstance(
          EnumSet.of(Option.RETAIN_CLASS_REFERENCE, Option.SHOW_REFLECT_FRAMES));

  private static final AtomicReference<@Nullable Incidents> INCIDENTS = new AtomicReference<>();

  private Failures() {}

  /** A quick look, at which all that a healthy program makes by the thousand ends. */
  static boolean mayBeOurs(@Nullable Object made) {
    String message = made instanceof Throwable error ? ThrowableFields.messageOf(error) : null;
    if (message == null || made instanceof ExceptionInInitializerError) {
      return false; // An initializer's own hook tells of its failure.
    } else if (!(made instanceof ClassCastException)) {
      // The JDK tries these two as it links lambdas, and expects to fail.
      return !(message.contains(" java.lang.invoke.") && message.contains("$Holder."))
          && !message.equals("Found class java.lang.Object, but interface was expected");
    } else if (message.startsWith("Cannot cast ")) { // From Class.cast: A to A?
      int to = message.indexOf(" to ") + " to ".length();
      return message.regionMatches("Cannot cast ".length(), message, to, message.length() - to);
    }
    // Only of classes in two modules does the JVM say where each is.
    return message.contains("; ") && !message.contains(" is in module java.");
  }

  /** Takes an error that is being made, one that is ending the thread, or an exit status. */
  static void hooked(ThreadTrace thread, Point point, @Nullable Object subject, int status) {
    if (!(subject instanceof Throwable error)) {
      exiting(status);
    } else if (point == Point.UNCAUGHT) {
      uncaught(thread, error);
    } else {
      Headroom.require();
      Mishap mishap = mishapOf(thread, error);
      if (mishap != null) {
        record(thread.tracing, mishap, error);
      }
    }
  }

  /** An exception is leaving a hooked method. It runs for every miss. */
  static void left(OpenCall call, Throwable thrown) {
    if (thrown instanceof VirtualMachineError) {
      return;
    } else if (call instanceof Initialization init) {
      leaving(call.tracing, ErrorKind.FAILED_INITIALIZER, init.type.getName(), init.loader, thrown);
    } else if (call instanceof Request request) {
      KnownLoader loader = request.namespace.loader;
      call.thread.missedName = request.name;
      call.thread.missedIn = loader;
      // An error has told of itself; and so will the one that the JVM makes of its own miss.
      boolean told =
          thrown instanceof LinkageError
              || (thrown instanceof ClassNotFoundException && !request.isByName());
      if (loader.isClosed() && !told) {
        leaving(call.tracing, ErrorKind.CLOSED_LOADER_USED, request.name, loader, thrown);
      } else if (thrown instanceof SecurityException) {
        leaving(call.tracing, ErrorKind.REFUSED_DEFINITION, request.name, loader, thrown);
      }
    }
  }

  /** The thread is dying of this. */
  private static void uncaught(ThreadTrace thread, Throwable thrown) {
    Ended ended =
        ThreadFields.idOf(Thread.currentThread()) == MAIN_THREAD ? Ended.MAIN_THREAD : Ended.THREAD;
    boolean explained = false;
    Incidents known = INCIDENTS.get();
    for (Throwable link : FailureText.links(thrown)) {
      if (known != null && known.uncaught(link, ended)) {
        explained = true;
      } else if (!explained
          && (link instanceof LinkageError
              || link instanceof ClassNotFoundException
              || link instanceof ClassCastException
              || link instanceof ServiceConfigurationError)
          && mayBeOurs(link)) {
        Mishap mishap = mishapOf(thread, link);
        if (mishap != null) {
          explained = true;
          incidents(thread.tracing).recordLate(mishap, link, textOf(link), ended);
        }
      }
    }
    if (known != null && !explained) {
      known.ending(ended);
    }
  }

  private static void exiting(int status) {
    Incidents known = INCIDENTS.get();
    if (known != null && status != 0) {
      known.ending(Ended.JVM);
    }
  }

  /** Reports what is outstanding, so that the recording is whole if it ends here. */
  public static void complete() {
    Incidents known = INCIDENTS.get();
    if (known != null) {
      known.complete();
    }
  }

  /** A sentence on the error that ended the main thread or the JVM; null where none did. */
  public static @Nullable String lastWords() {
    Incidents known = INCIDENTS.get();
    return known == null ? null : known.lastWords();
  }

  private static @Nullable Mishap mishapOf(ThreadTrace thread, Throwable error) {
    if (error instanceof ClassCastException) {
      String message = String.valueOf(ThrowableFields.messageOf(error));
      String target = Casts.targetOf(message, thread.tracing.loaders);
      return target == null
          ? null
          : new Mishap(ErrorKind.FAILED_CAST, message, target, null, null, false);
    }
    Defining defining = thread.top() instanceof Defining open ? open : null;
    Hop hop = defining == null || defining.parent == null ? null : defining.parent.hop();
    Mishap mishap =
        Mishap.of(
            error, hop == null ? null : hop.loader(), defining == null ? null : defining.name());
    KnownLoader missedIn = thread.missedIn;
    if (mishap == null
        || mishap.kind() != ErrorKind.MISSING_CLASS
        || missedIn == null
        || !Objects.equals(mishap.className(), thread.missedName)) {
      return mishap;
    }
    return mishap.about(
        missedIn.isClosed() ? ErrorKind.CLOSED_LOADER_USED : mishap.kind(), missedIn);
  }

  private static void leaving(
      Tracing tracing, ErrorKind kind, String className, KnownLoader loader, Throwable thrown) {
    try {
      Headroom.require();
      record(tracing, new Mishap(kind, "", className, loader, null, true), thrown);
    } catch (Throwable fault) {
      Stderr.fault(fault); // The span itself is yet to be recorded.
    }
  }

  private static void record(Tracing tracing, Mishap mishap, Throwable error) {
    if (!incidents(tracing).countsAsRepeat(mishap)) {
      incidents(tracing).record(mishap, error, textOf(error));
    }
  }

  private static String textOf(Throwable error) {
    return String.valueOf(FailureText.chain(error));
  }

  private static Incidents incidents(Tracing tracing) {
    if (INCIDENTS.get() == null) {
      INCIDENTS.compareAndSet(
          null, new Incidents(tracing.sink, tracing.totals, tracing.loaders, tracing.jars, WALKER));
    }
    return Objects.requireNonNull(INCIDENTS.get());
  }
}
