package clagent.watch;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jdk.internal.access.SharedSecrets;
import jdk.internal.misc.Unsafe;
import org.jspecify.annotations.Nullable;

/**
 * Lists threads and reads their stacks through Thread's private natives: the public methods can be
 * overridden, and drop the class of each frame.
 */
final class Threads {
  private static final Unsafe UNSAFE = Unsafe.getUnsafe();

  private Threads() {}

  /**
   * What runs on each platform thread, by that thread's id. A virtual thread stays on its carrier
   * while it runs an initializer or waits for one.
   */
  static Map<Long, Actor> running() throws ReflectiveOperationException {
    Map<Long, Actor> running = new TreeMap<>();
    for (Thread thread : all()) {
      Thread mounted = Runtime.version().feature() < 21 ? null : mountedOn(thread);
      running.put(new Actor(thread).id(), new Actor(mounted == null ? thread : mounted));
    }
    return running;
  }

  /** Whether every other thread is the JDK's or the agent's, going by its group. */
  @SuppressWarnings("ReferenceEquality")
  static boolean isAlone(Thread only) throws ReflectiveOperationException {
    for (Thread thread : all()) {
      ThreadGroup group = thread.getThreadGroup();
      if (thread != only
          && group != null
          && group.getParent() != null
          && !group.getName().equals("InnocuousThreadGroup")) {
        return false;
      }
    }
    return true;
  }

  /** One safepoint for all the platform threads. */
  static Map<Actor, Stack> stacks(Collection<Actor> actors) throws ReflectiveOperationException {
    Map<Actor, Stack> stacks = new HashMap<>();
    List<Thread> platform = new ArrayList<>();
    for (Actor actor : actors) {
      if (actor.isVirtual()) {
        Object frames = method(Thread.class, "getStackTrace0").invoke(actor.thread());
        stacks.put(actor, Stack.of((StackTraceElement[]) frames));
      } else {
        platform.add(actor.thread());
      }
    }
    if (!platform.isEmpty()) {
      Method dump = method(Thread.class, "dumpThreads", Thread[].class);
      var frames =
          (StackTraceElement[][]) dump.invoke(null, (Object) platform.toArray(new Thread[0]));
      for (int i = 0; i < frames.length; i++) {
        stacks.put(new Actor(platform.get(i)), Stack.of(frames[i]));
      }
    }
    return stacks;
  }

  /** A private method of the JDK's, whose package is opened to our loader alone. */
  static Method method(Class<?> owner, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    SharedSecrets.getJavaLangAccess()
        .addOpens(owner.getModule(), owner.getPackageName(), Threads.class.getModule());
    Method method = owner.getDeclaredMethod(name, parameters);
    method.setAccessible(true);
    return method;
  }

  private static Thread[] all() throws ReflectiveOperationException {
    return (Thread[]) method(Thread.class, "getThreads").invoke(null);
  }

  /** The task of a carrier's continuation is a closure over the virtual thread. */
  private static @Nullable Thread mountedOn(Thread carrier) throws ClassNotFoundException {
    Object continuation =
        UNSAFE.getReference(carrier, UNSAFE.objectFieldOffset(Thread.class, "cont"));
    if (continuation == null) {
      return null;
    }
    Class<?> type = Class.forName("jdk.internal.vm.Continuation", false, null);
    Object task = UNSAFE.getReference(continuation, UNSAFE.objectFieldOffset(type, "target"));
    if (task.getClass().getName().startsWith("java.lang.VirtualThread")) {
      for (Field field : task.getClass().getDeclaredFields()) {
        if (Thread.class.isAssignableFrom(field.getType())) {
          return (Thread) UNSAFE.getReference(task, UNSAFE.objectFieldOffset(field));
        }
      }
    }
    return null;
  }
}
