package clagent.trace;

import clagent.classes.KnownLoader;
import org.jspecify.annotations.Nullable;

/** A request's visit to one loader, the given number of hops from the first. */
record Hop(Request request, KnownLoader loader, int depth) {

  /** The hop that the thread is in, if it is looking for this very name. */
  static @Nullable Hop current(ThreadTrace thread, String name) {
    Hop hop = thread.top == null ? null : thread.top.hop();
    return hop != null && hop.request.name.equals(name) ? hop : null;
  }

  /** The same, with one more step where it has not yet reached this loader. */
  static @Nullable Hop reaching(ThreadTrace thread, String name, KnownLoader asked) {
    Hop hop = current(thread, name);
    return hop == null || hop.loader == asked ? hop : hop.next(asked);
  }

  Hop next(KnownLoader asked) {
    request.path = request.path.then(asked, depth + 1);
    return new Hop(request, asked, depth + 1);
  }

  void returned(@Nullable Object result) {
    if (result != null && result != request.supplied) {
      request.supplied = result;
      request.suppliedAt = depth;
    }
  }
}
