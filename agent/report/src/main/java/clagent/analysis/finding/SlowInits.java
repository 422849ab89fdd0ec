package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Init;
import clagent.analysis.Names;
import clagent.analysis.Pauses;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.format.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Initializers that are slow themselves; those that merely enclose one are not blamed. */
final class SlowInits {
  private static final long SLOW_NANOS = 100_000_000;
  private static final long VERY_SLOW_NANOS = 500_000_000;

  private static final Pattern HOLDER_NAME = Pattern.compile("Holder$|(?:^|\\$)Lazy$");

  private record Slow(
      String className,
      String loader,
      String thread,
      long selfNanos,
      long totalNanos,
      Cause trigger,
      @Nullable String requester,
      List<String> chain) {}

  private SlowInits() {}

  static List<Finding> find(Trace trace) {
    List<Init> slow =
        trace.inits().stream().filter(init -> init.selfNanos() >= SLOW_NANOS).toList();
    if (slow.isEmpty()) {
      return List.of();
    }
    Pauses pauses = new Pauses(trace);
    var ownFault =
        slow.stream()
            .filter(init -> pauses.ownNanos(init) >= SLOW_NANOS)
            .sorted(Groups.largestFirst(Init::selfNanos));
    return Groups.of(ownFault, SlowInits::severity).map(inits -> finding(inits, trace)).toList();
  }

  private static Severity severity(Init init) {
    return init.selfNanos() >= VERY_SLOW_NANOS ? Severity.WARNING : Severity.INFO;
  }

  private static Finding finding(List<Init> inits, Trace trace) {
    Init worst = inits.get(0);
    long self = Groups.sum(inits, Init::selfNanos);
    String took = worst.className() + ".<clinit> took " + Words.time(worst.selfNanos());
    String summary =
        inits.size() == 1
            ? took + " of its own time"
            : inits.size()
                + " initializers took "
                + Words.time(self)
                + " of their own time; "
                + took;
    var finding = Finding.of(FindingKind.SLOW_INIT, severity(worst), summary);
    List<Slow> rows =
        inits.stream().limit(Finding.MAX_LISTED).map(init -> row(init, trace)).toList();
    for (Slow row : rows) {
      finding.detail(
          Words.time(row.selfNanos())
              + " on thread "
              + row.thread()
              + ": "
              + new Chain(row.chain()));
    }
    return finding
        .classes(Groups.distinct(inits, Init::className))
        .loaders(Groups.distinct(inits, init -> init.loader().name()))
        .threads(Groups.distinct(inits, init -> init.thread().name()))
        .evidence("count", inits.size())
        .evidence("selfNanos", self)
        .evidence("initializers", rows)
        .advice(advice(inits));
  }

  private static String advice(List<Init> inits) {
    List<String> sentences = new ArrayList<>();
    List<String> holders = names(inits.stream().filter(SlowInits::isHolder));
    List<String> others = names(inits.stream().filter(init -> !isHolder(init)));
    if (!others.isEmpty()) {
      sentences.add(
          "Move the work"
              + (holders.isEmpty() ? "" : " of " + Words.some(others))
              + " into a holder class or a method that runs when it is needed: every thread that"
              + " touches the class waits for its initializer.");
    }
    if (!holders.isEmpty()) {
      Init worst = inits.stream().filter(SlowInits::isHolder).findFirst().orElseThrow();
      sentences.add(
          "The work of %s already waits for its first use (%s). Make that use later, make the work cheaper, or start it early on a background thread."
              .formatted(Words.some(holders), Words.caller(worst.requester())));
    }
    return String.join(" ", sentences);
  }

  private static List<String> names(Stream<Init> inits) {
    return inits.map(Init::className).distinct().toList();
  }

  /** The idiom: a nested class whose field its own nest read, or a class named for the job. */
  private static boolean isHolder(Init init) {
    String name = init.className();
    String reader = Names.classOfRequester(init.requester());
    boolean nested =
        name.contains("$") && reader != null && outermost(reader).equals(outermost(name));
    return HOLDER_NAME.matcher(Names.simple(name)).find()
        || (init.cause() == Cause.GET_STATIC && nested);
  }

  private static String outermost(String className) {
    int dollar = className.indexOf('$');
    return dollar < 0 ? className : className.substring(0, dollar);
  }

  private static Slow row(Init init, Trace trace) {
    return new Slow(
        init.className(),
        init.loader().name(),
        init.thread().name(),
        init.selfNanos(),
        init.totalNanos(),
        init.cause(),
        init.requester(),
        Chain.to(init, trace).steps());
  }
}
