package clagent.hotspot;

import clagent.weave.Target;
import clagent.weave.Woven;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds the JDK to {@link JdkHooks}: a hook counts as missing until it is seen to be woven. */
public final class HookCheck {
  /** Filled at once, so that the transformer only reads it. */
  private final Map<String, List<Expected>> byOwner = new HashMap<>();

  private static final class Expected {
    final Target target;
    volatile @Nullable String problem = "was not found";

    Expected(Target target) {
      this.target = target;
    }
  }

  /** Loads every hooked class, so that all are woven, and so checked, before the program starts. */
  public HookCheck() {
    for (String owner : JdkHooks.owners()) {
      try {
        Class.forName(owner.replace('/', '.'), false, null);
      } catch (ClassNotFoundException | LinkageError absent) {
        if (owner.startsWith("sun/misc/")) {
          continue; // Its module may be left out, and then nothing can call it.
        }
      }
      List<Expected> expected = new ArrayList<>();
      for (Target target : JdkHooks.of(owner)) {
        expected.add(new Expected(target));
      }
      byOwner.put(owner, expected);
    }
    checkStandIns();
  }

  /** Notes what came of weaving a class of the JDK. It runs in the transformer. */
  public void wove(String internalName, @Nullable Woven woven, @Nullable String refusal) {
    List<Expected> expected = byOwner.get(internalName);
    for (int i = 0; expected != null && i < expected.size(); i++) {
      Expected hook = expected.get(i);
      if (woven != null && woven.hooks(hook.target)) {
        hook.problem = null;
      } else if (refusal != null) {
        hook.problem = "could not be hooked: " + refusal;
      }
    }
  }

  /** Turns off the feature of each hook that is still missing. */
  public void report() {
    for (String owner : JdkHooks.owners()) {
      for (Expected hook : byOwner.getOrDefault(owner, List.of())) {
        String problem = hook.problem;
        if (problem != null) {
          JdkHooks.featureOf(hook.target.point())
              .turnOff(owner.replace('/', '.') + "." + hook.target.name() + " " + problem);
        }
      }
    }
  }

  /** The guard would swallow a linkage error in advice, at great cost, on every call. */
  private static void checkStandIns() {
    try {
      Class<?> type =
          Class.forName(JdkAdvices.CONSTRUCTOR_HANDLE, false, null)
              .getDeclaredField("instanceClass")
              .getType();
      Class<?> answer =
          Class.forName(JdkAdvices.HANDLE_IMPL, false, null)
              .getDeclaredMethod("isCompileConstant", Object.class)
              .getReturnType();
      if (type != Class.class || answer != boolean.class) {
        Feature.REFLECTION.turnOff("the insides of a constructor's method handle have changed");
      }
    } catch (ReflectiveOperationException | LinkageError changed) {
      Feature.REFLECTION.turnOff(changed.toString());
    }
  }
}
