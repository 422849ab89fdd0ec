package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.InitWait")
@Label("Initialization Wait")
@Description("A thread in a deadlock of initializers or loaders, or held up by one or by a stall")
public record InitWait(
    @Label("Role") @Description("IN_DEADLOCK, IN_LOADER_DEADLOCK, BEHIND_DEADLOCK or BEHIND_STALL")
        Role role,
    @Label("Group Id") @Description("The deadlock id or, for BEHIND_STALL, the stall id")
        long groupId,
    @Label("Waiter") @Description("The thread that waits") String waiter,
    @Label("Waiter Id") @Description("Java id of that thread") long waiterId,
    @Label("Place") @Description("Class, method and line of the application code where it waits")
        @Nullable String place,
    @Label("Kind") @Description("CLASS, CLAIMED_CLASS, MONITOR, LOCK, TASK or THREAD")
        WaitKind kind,
    @Label("Target") @Description("The class, the type of the lock or task, or the thread")
        String target,
    @Label("Loader") @Description("The defining loader of the class that it waits for")
        @Nullable LoaderRef loader,
    @Label("Owner") @Description("The thread that must go on first") String owner,
    @Label("Loading") @Description("The class that the waiter had asked a loader for")
        @Nullable String loading)
    implements Fact {
  /** The part that the thread plays, which also says what the group is. */
  public enum Role {
    IN_DEADLOCK,
    /** In a cycle through a loader's lock, with no initializer in it. */
    IN_LOADER_DEADLOCK,
    BEHIND_DEADLOCK,
    BEHIND_STALL
  }

  public static InitWait of(Role role, long groupId, WaitStep step) {
    String loader = step.loader();
    return new InitWait(
        role,
        groupId,
        step.thread(),
        step.threadId(),
        step.place(),
        step.kind(),
        step.target(),
        loader == null ? null : new LoaderRef(loader, step.loaderId()),
        step.owner(),
        step.loading());
  }

  public WaitStep step() {
    return new WaitStep(
        waiter,
        waiterId,
        place,
        kind,
        target,
        loader == null ? null : loader.name(),
        loader == null ? LoaderRef.NONE : loader.id(),
        owner,
        loading);
  }

  @Override
  public String fault() {
    return role.name();
  }
}
