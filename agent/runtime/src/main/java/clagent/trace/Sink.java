package clagent.trace;

import clagent.classes.DelegationPath;
import clagent.classes.KnownLoader;
import clagent.classes.Source;
import clagent.format.Cause;
import clagent.format.InitState;
import clagent.format.Outcome;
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
      KnownLoader initiatingLoader,
      @Nullable KnownLoader definingLoader,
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
      KnownLoader loader,
      Source source,
      Bytes bytes,
      boolean hidden,
      boolean requested,
      @Nullable String requester,
      @Nullable String failure) {}

  /** One run of an initializer. */
  public record Init(
      String className,
      KnownLoader loader,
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
  public @Nullable Object loaded(@Nullable Object timing, Load load) {
    return null;
  }

  /** Returns the event for the caller to commit, from as shallow a stack as it can. */
  public @Nullable Object initialized(@Nullable Object timing, Init init) {
    return null;
  }

  public void searched(
      @Nullable Object timing, String className, KnownLoader loader, boolean found) {}

  public void defined(@Nullable Object timing, Definition definition) {}

  public void passive(
      String className, KnownLoader loader, Cause kind, @Nullable String requester) {}

  public void state(String className, KnownLoader loader, InitState state) {}

  public void loader(KnownLoader loader, Change change) {}
}
