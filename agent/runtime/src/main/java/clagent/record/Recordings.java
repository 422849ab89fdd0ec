package clagent.record;

import clagent.format.event.Fact;
import clagent.sink.Sink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each fact to the agent's own file, and to the recordings that the user has started. */
public final class Recordings implements Sink {
  private final @Nullable Recorder own;

  /** Null until the user starts a recording: this class must load without the module jdk.jfr. */
  private volatile @Nullable UserRecordings users;

  public Recordings(@Nullable Recorder own) {
    this.own = own;
  }

  void add(UserRecordings started) {
    users = started;
  }

  @Override
  public int recordings() {
    UserRecordings theirs = users;
    return (own == null ? 0 : own.files()) + (theirs == null ? 0 : theirs.started());
  }

  @Override
  public boolean isOpen() {
    return own != null || running() != null;
  }

  @Override
  public void add(Fact fact) {
    if (own != null) {
      long now = System.nanoTime();
      own.add(fact, now, now, List.of());
    }
    commit(fact);
  }

  @Override
  public void repeat(Fact fact) {
    if (own != null && own.files() > 1) {
      add(fact);
    } else {
      commit(fact);
    }
  }

  @Override
  public @Nullable Object begin(Class<? extends Fact> type) {
    UserRecordings theirs = running();
    return theirs == null ? null : theirs.begin(type);
  }

  @Override
  public @Nullable Object end(
      Fact fact, long start, long end, @Nullable Object begun, List<StackTraceElement> stack) {
    UserRecordings theirs = running();
    Object event = theirs == null ? null : theirs.end(fact, begun);
    if (own != null) {
      own.add(fact, start, end, stack);
    }
    return event;
  }

  @Override
  public boolean takesStacks() {
    return own != null && own.takesStacks();
  }

  private void commit(Fact fact) {
    UserRecordings theirs = running();
    if (theirs != null) {
      theirs.commit(fact);
    }
  }

  private @Nullable UserRecordings running() {
    UserRecordings theirs = users;
    return theirs != null && theirs.isAnyRunning() ? theirs : null;
  }
}
