package clagent.analysis;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** Reads events' fields so that equal values share one object, which keeps a large trace small. */
final class Fields {
  private static final String MISSING = "?";
  private static final TracedThread NO_THREAD = new TracedThread(-1, MISSING);

  private final Trace trace;
  private final Map<String, String> texts = new HashMap<>();

  private @Nullable RecordedThread lastRecorded;
  private TracedThread lastThread = NO_THREAD;
  private final Map<String, Delegation> delegations = new HashMap<>();

  Fields(Trace trace) {
    this.trace = trace;
  }

  static long nanos(Instant time) {
    return time.getEpochSecond() * 1_000_000_000L + time.getNano();
  }

  String shared(String text) {
    String known = texts.putIfAbsent(text, text);
    return known == null ? text : known;
  }

  String text(RecordedEvent event, String field) {
    String text = event.getValue(field);
    return text == null ? MISSING : shared(text);
  }

  @Nullable String optionalText(RecordedEvent event, String field) {
    String text = event.getValue(field);
    return text == null || text.isEmpty() ? null : shared(text);
  }

  TracedThread thread(@Nullable RecordedThread thread) {
    if (thread == null) {
      return NO_THREAD;
    }
    if (thread != lastRecorded) { // Events come in long runs from one thread.
      long id = thread.getJavaThreadId();
      String name = thread.getJavaName();
      // Virtual threads have no name unless they are given one.
      lastThread = new TracedThread(id, name == null || name.isEmpty() ? "#" + id : shared(name));
      lastRecorded = thread;
    }
    return lastThread;
  }

  TracedThread namedThread(RecordedEvent event, String field) {
    String name = event.getString(field);
    return name == null || name.isEmpty() ? NO_THREAD : new TracedThread(-1, shared(name));
  }

  /** From a field that names a loader, and its twin that holds the id. */
  Loader loader(RecordedEvent event, String nameField, String idField) {
    return named(loader(event.getLong(idField)), event, nameField);
  }

  Loader loader(RecordedEvent event) {
    return loader(event, "loader", "loaderId");
  }

  @Nullable Loader optionalLoader(RecordedEvent event, String nameField, String idField) {
    long id = event.getLong(idField);
    return id < Loader.BOOTSTRAP_ID ? null : named(loader(id), event, nameField);
  }

  private static Loader named(Loader loader, RecordedEvent event, String field) {
    if (loader.name == null) {
      loader.name = event.getString(field);
    }
    return loader;
  }

  private Loader loader(long id) {
    return trace.loaders.computeIfAbsent(id, Loader::new);
  }

  Delegation delegation(RecordedEvent event) {
    String hops = event.getValue("delegationHops");
    return delegations.computeIfAbsent(hops == null ? "" : hops, text -> parse(text, event));
  }

  private Delegation parse(String text, RecordedEvent event) {
    List<Delegation.Hop> hops = new ArrayList<>();
    for (var numbers = new StringTokenizer(text, " :"); numbers.hasMoreTokens(); ) {
      Loader loader = loader(Long.parseLong(numbers.nextToken()));
      hops.add(new Delegation.Hop(loader, Integer.parseInt(numbers.nextToken())));
    }
    // A recording that began late may name a loader nowhere else.
    String[] names = String.valueOf(event.getString("delegationPath")).split(" > ", -1);
    for (int i = 0; i < names.length && names.length == hops.size(); i++) {
      Loader loader = hops.get(i).loader();
      if (loader.name == null) {
        loader.name = names[i];
      }
    }
    return new Delegation(
        List.copyOf(hops), hops.stream().mapToInt(Delegation.Hop::depth).max().orElse(0));
  }
}
