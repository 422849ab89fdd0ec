package clagent.watch;

import clagent.AgentThread;
import clagent.hotspot.ThreadNatives;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The JVM's threads, as actors and their stacks. */
final class Threads {

  private Threads() {}

  /**
   * What runs on each platform thread, by that thread's id. A virtual thread stays on its carrier
   * while it runs an initializer or waits for one.
   */
  static Map<Long, Actor> running() {
    Map<Long, Actor> running = new TreeMap<>();
    for (Thread thread : ThreadNatives.all()) {
      running.put(new Actor(thread).id(), runningOn(thread));
    }
    return running;
  }

  static Actor runningOn(Thread platform) {
    Thread mounted = ThreadNatives.mountedOn(platform);
    return new Actor(mounted == null ? platform : mounted);
  }

  /** Whether the program has more than one thread; the JDK's and the agent's go by their group. */
  static boolean areSeveral() {
    int count = 0;
    for (Thread thread : AgentThread.allThreads()) {
      ThreadGroup group = thread.getThreadGroup();
      if (group != null
          && group.getParent() != null
          && !group.getName().equals("InnocuousThreadGroup")) {
        count++;
      }
    }
    return count > 1;
  }

  /** One safepoint for all the platform threads. */
  static Map<Actor, Stack> stacks(Collection<Actor> actors) {
    Map<Actor, Stack> stacks = new HashMap<>();
    List<Thread> platform = new ArrayList<>();
    for (Actor actor : actors) {
      if (actor.isVirtual()) {
        stacks.put(actor, Stack.of(ThreadNatives.stackOfVirtual(actor.thread())));
      } else {
        platform.add(actor.thread());
      }
    }
    if (!platform.isEmpty()) {
      var frames = ThreadNatives.stacksOf(platform.toArray(new Thread[0]));
      for (int i = 0; i < frames.length; i++) {
        stacks.put(new Actor(platform.get(i)), Stack.of(frames[i]));
      }
    }
    return stacks;
  }
}
