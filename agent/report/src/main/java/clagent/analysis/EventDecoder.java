package clagent.analysis;

import clagent.format.event.Fact;
import clagent.format.event.FactDecoder;
import clagent.format.event.FieldReader;
import clagent.format.event.Occurrence;
import clagent.format.event.ThreadRef;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import jdk.jfr.consumer.RecordedClass;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedThread;
import org.jspecify.annotations.Nullable;

/** Turns the parser's events into typed facts, and hands them to a builder. */
final class EventDecoder {
  static final ThreadRef NO_THREAD = new ThreadRef(-1, "?");

  /** A third of all events; requests and their hops say as much. */
  private static final Set<String> BULK = Set.of("clagent.FindClass", "jdk.ClassLoad");

  private final TraceBuilder builder;
  private final FieldReader fields = new FieldReader();
  private final StackReader stacks = new StackReader();
  private @Nullable RecordedThread lastRecorded;
  private ThreadRef lastThread = NO_THREAD;

  EventDecoder(TraceBuilder builder) {
    this.builder = builder;
  }

  void add(RecordedEvent event) {
    String type = event.getEventType().getName();
    if (BULK.contains(type)) {
      return;
    }
    long start = nanos(event.getStartTime());
    long end = nanos(event.getEndTime());
    Fact fact = FactDecoder.decode(event, fields);
    if (fact != null) {
      CallPath stack = stacks.read(event.getStackTrace());
      builder.add(new Occurrence<>(fact, start, end, thread(event.getThread()), stack));
    } else if (type.equals("jdk.JavaMonitorEnter")) {
      addMonitorWait(event, start, end);
    } else if (type.equals("jdk.GarbageCollection")) {
      builder.add(new GarbageCollection(text(event, "name"), text(event, "cause"), start, end));
    }
  }

  private void addMonitorWait(RecordedEvent event, long start, long end) {
    RecordedClass monitor = event.getClass("monitorClass");
    RecordedThread owner = event.getThread("previousOwner");
    if (monitor != null) {
      String type = fields.shared(Objects.toString(monitor.getName()));
      builder.add(
          new MonitorWait(
              type, thread(event.getThread()), owner == null ? null : thread(owner), start, end));
    }
  }

  private String text(RecordedEvent event, String field) {
    return fields.shared(Objects.toString(event.getString(field)));
  }

  private ThreadRef thread(@Nullable RecordedThread thread) {
    if (thread == null) {
      return NO_THREAD;
    }
    if (thread != lastRecorded) { // Events come in long runs from one thread.
      long id = thread.getJavaThreadId();
      String name = thread.getJavaName();
      // Virtual threads have no name unless they are given one.
      lastThread =
          new ThreadRef(id, name == null || name.isEmpty() ? "#" + id : fields.shared(name));
      lastRecorded = thread;
    }
    return lastThread;
  }

  private static long nanos(Instant time) {
    return time.getEpochSecond() * 1_000_000_000L + time.getNano();
  }
}
