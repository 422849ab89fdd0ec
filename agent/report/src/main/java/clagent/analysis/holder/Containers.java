package clagent.analysis.holder;

import clagent.analysis.heap.HeapClass;
import java.util.regex.Pattern;

/** Collections and caches, whose insides a path folds to one step. */
final class Containers {
  private static final Pattern PART =
      Pattern.compile(
          "java\\.util\\.(concurrent\\.)?"
              + "(\\w*(Map|Set|List|Queue|Deque|Collections)|Vector|Hashtable|Properties)(\\$.*)?"
              + "|java\\.util\\.concurrent\\.ScheduledThreadPoolExecutor\\$DelayedWorkQueue"
              + "|java\\.util\\.concurrent\\.atomic\\.AtomicReferenceArray"
              + "|java\\.lang\\.ThreadLocal\\$ThreadLocalMap.*"
              + "|com\\.google\\.common\\.(cache|collect)\\..*"
              + "|com\\.github\\.benmanes\\.caffeine\\.cache\\..*");

  private static final Pattern NODE = Pattern.compile(".*(Node|Entry|Segment|Bin|Index)");

  private Containers() {}

  /** Whether it is a part of a collection's structure, and no collection itself. */
  static boolean isNode(HeapClass type) {
    return NODE.matcher(type.name()).matches() || type.name().startsWith("com.github.benmanes.");
  }

  /** Whether it is an array, a collection, or a node of one. */
  static boolean isPart(HeapClass type) {
    return type.isArray() || PART.matcher(type.name()).matches();
  }
}
