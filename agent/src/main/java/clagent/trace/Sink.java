package clagent.trace;

import clagent.classes.DelegationPath;
import clagent.classes.Loader;
import clagent.classes.Source;
import clagent.count.Cause;
import clagent.count.InitState;
import clagent.count.Outcome;
import java.clagent.Hook;
import org.jspecify.annotations.Nullable;

/**
 * Where finished spans go. This one discards them. A span's {@code timing} is whatever {@link
 * #begin} returned when it opened, and null where it took no time or was not timed.
 */
public class Sink {
  private static volatile Sink current = new Sink();

  /** The kinds of span. */
  public enum Kind {
    LOAD,
    FIND,
    DEFINE,
    INIT
  }

  /** The steps in a loader's life. */
  public enum Change {
    CREATED,
    CLOSED,
    COLLECTED
  }

  /** Where a load or initialization stands among those of its thread. */
  public record Nesting(long id, long parentId, long selfNanos) {}

  /** A request, or a batch of folded ones. */
  public record Load(
      String className,
      Loader initiatingLoader,
      @Nullable Loader definingLoader,
      DelegationPath path,
      int definingDepth,
      Outcome outcome,
      Reason reason,
      @Nullable String failure,
      Nesting nesting,
      long count,
      @Nullable String sampledThread) {}

  /** What was read from a definition's bytes. */
  public record Bytes(
      int size,
      long checksum,
      boolean inScope,
      boolean hasInitializer,
      @Nullable String untraced) {}

  /** A definition, failed or not. */
  public record Definition(
      String className,
      Loader loader,
      Source source,
      Bytes bytes,
      boolean hidden,
      boolean requested,
      @Nullable String requester,
      @Nullable String failure) {}

  /** One run of an initializer. */
  public record Init(
      String className,
      Loader loader,
      Reason reason,
      @Nullable String enclosingInit,
      boolean hasInitializer,
      @Nullable String failure,
      @Nullable String failedAt,
      boolean unfinished,
      Nesting nesting) {}

  public static Sink current() {
    return current;
  }

  public static void install(Sink sink) {
    current = sink;
  }

  public @Nullable Object begin(Kind kind) {
    return null;
  }

  /** Returns the event for the caller to commit, from as shallow a stack as it can. */
  public Hook.@Nullable Commit loaded(@Nullable Object timing, Load load) {
    return null;
  }

  /** Returns the event for the caller to commit, from as shallow a stack as it can. */
  public Hook.@Nullable Commit initialized(@Nullable Object timing, Init init) {
    return null;
  }

  public void searched(@Nullable Object timing, String className, Loader loader, boolean found) {}

  public void defined(@Nullable Object timing, Definition definition) {}

  public void passive(String className, Loader loader, Cause kind, @Nullable String requester) {}

  public void state(String className, Loader loader, InitState state) {}

  public void loader(Loader loader, Change change) {}
}
