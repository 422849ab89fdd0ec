package clagent.analysis.finding;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.analysis.finding.Leak.Sign;
import clagent.analysis.finding.Leak.Survivor;
import clagent.analysis.holder.Holder;
import clagent.analysis.holder.Holder.Step;
import clagent.analysis.holder.HolderKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Words the finding for some loaders that leak alike, with their holders where those are known. */
final class LeakFinding {
  /** One survivor may be a cache's last entry; this many, all closed, is a leak that grows. */
  static final int GROWING = 3;

  /** More paths than this are only in the evidence. */
  private static final int PATHS_SHOWN = 5;

  /** A holder, as the first of the loaders has it, with the threads of all. */
  private record Shared(Holder holder, int loaders, List<String> threads) {}

  private final List<Leak> leaks;
  private final Leak first;
  private final List<Survivor> survivors;
  private final List<String> applications;

  /** Paths share the graph's nodes until they part, and again inside the loader. */
  private final Map<List<?>, String> nodes = new HashMap<>();

  private final Set<String> drawn = new HashSet<>();

  private LeakFinding(List<Leak> leaks) {
    this.leaks = leaks;
    first = leaks.get(0);
    survivors = leaks.stream().map(Leak::survivor).toList();
    applications =
        survivors.stream().map(Survivor::application).filter(Objects::nonNull).distinct().toList();
  }

  /** One finding for each application and place of creation. */
  static List<Finding> withoutHolders(List<Leak> leaks, String advice) {
    return Groups.of(
            leaks.stream(),
            leak ->
                Arrays.asList(leak.loaderClass(), leak.createdBy(), leak.sign(), application(leak)))
        .sorted(Groups.largestFirst(List::size))
        .map(alike -> new LeakFinding(alike).unheld(advice))
        .toList();
  }

  static String application(Leak leak) {
    return application(String.valueOf(leak.survivor().application()));
  }

  /** Releases of one jar are one application; webapps/shop1 and webapps/shop2 are two. */
  static String application(String origin) {
    return origin.startsWith("webapps/") ? origin.split("##", -1)[0] : Names.stem(origin);
  }

  /** The first holder of each is the same path. */
  static Finding withHolders(List<Leak> alike) {
    return new LeakFinding(alike).held();
  }

  private Finding unheld(String advice) {
    String summary =
        "%s, created by %s, survived a full collection: %s"
            .formatted(subject(), Words.caller(first.createdBy()), Words.some(shortNames()));
    Finding.Builder finding =
        described(severity(), summary)
            .detail(
                "the first, of class %s, survived %s after %s"
                    .formatted(
                        first.loaderClass(),
                        Words.count(first.survivor().collectionsSurvived(), "collection"),
                        first.sign() == Sign.CLOSED
                            ? "it was closed"
                            : "a like one loaded the same class"))
            .threads(leaks.stream().flatMap(leak -> leak.threads().stream()).toList());
    return finding.advice(advice);
  }

  private Finding held() {
    List<Shared> holders = holders();
    Holder main = holders.get(0).holder();
    String summary =
        "%s %s held %sby %s"
            .formatted(
                subject(),
                leaks.size() == 1 ? "is" : "are",
                main.soft() ? "only softly, " : "",
                noun(holders.get(0)));
    Finding.Builder finding = described(main.soft() ? Severity.INFO : severity(), summary);
    for (int i = 0; i < Math.min(holders.size(), PATHS_SHOWN); i++) {
      path(finding, holders.get(i), i == 0);
    }
    if (holders.size() > PATHS_SHOWN) {
      finding.detail("and " + Words.count(holders.size() - PATHS_SHOWN, "more holder"));
    }
    holders.forEach(shared -> finding.threads(shared.threads()));
    return finding
        .evidence("holders", holders.stream().map(Shared::holder).toList())
        .advice(advice(holders));
  }

  private Finding.Builder described(Severity severity, String summary) {
    List<String> classes = leaks.stream().flatMap(l -> l.classes().stream()).distinct().toList();
    long count = Groups.sum(survivors, Survivor::classCount);
    long bytes = Groups.sum(survivors, Survivor::bytes);
    return Finding.of(FindingKind.LOADER_LEAK, severity, summary)
        .detail(
            Words.count(count, "class")
                + " kept alive"
                + (bytes == 0 ? "" : " (" + Words.bytes(bytes) + " of class files)")
                + (classes.isEmpty() ? "" : ": " + Words.some(classes)))
        .classes(classes)
        .culprits(Groups.distinct(leaks, LeakFinding::culprit))
        .loaders(Groups.distinct(survivors, Survivor::loader))
        .evidence("count", leaks.size())
        .evidence("applications", applications)
        .evidence("createdBy", first.createdBy())
        .evidence("loaderClass", first.loaderClass())
        .evidence("classCount", count)
        .evidence("bytes", bytes)
        .evidence("survivors", survivors);
  }

  /** The same with and without a dump, so that one baseline serves both. */
  private static String culprit(Leak leak) {
    return leak.loaderClass()
        + (leak.survivor().application() == null
            ? " created by " + Words.caller(leak.createdBy())
            : " of " + application(leak));
  }

  private String subject() {
    return Words.count(leaks.size(), first.sign().noun)
        + (applications.isEmpty() ? "" : " of " + Words.some(applications));
  }

  private List<String> shortNames() {
    return Groups.distinct(survivors, survivor -> Names.shortLoader(survivor.loader()));
  }

  /** That a loader was superseded or is a copy is inferred; it may have been kept on purpose. */
  private Severity severity() {
    return switch (first.sign()) {
      case CLOSED ->
          survivors.stream().filter(survivor -> survivor.classCount() > 0).count() >= GROWING
              ? Severity.ERROR
              : Severity.WARNING;
      case SUPERSEDED, COPY -> leaks.size() > 1 ? Severity.WARNING : Severity.INFO;
      case NUMBERED_COPY -> Severity.INFO;
    };
  }

  private List<Shared> holders() {
    return Groups.of(leaks.stream().flatMap(leak -> leak.holders().stream()), Holder::likeness)
        .map(
            same ->
                new Shared(
                    same.get(0),
                    same.size(),
                    same.stream().flatMap(h -> h.threads().stream()).distinct().toList()))
        .toList();
  }

  private static String noun(Shared shared) {
    Holder holder = shared.holder();
    String threads =
        Words.plural(shared.threads().size(), "thread")
            + " "
            + Words.some(shared.threads().stream().map(name -> '"' + name + '"').toList());
    String noun =
        switch (holder.kind()) {
          case THREAD_LOCAL -> holder.name();
          case WEAK_MAP, CACHE, OTHER -> holder.kind().noun() + " (" + holder.name() + ")";
          default -> holder.kind().noun();
        };
    return shared.threads().isEmpty()
        ? noun
        : noun + (holder.kind() == HolderKind.SHUTDOWN_HOOK ? ", the " : " on the ") + threads;
  }

  private void path(Finding.Builder finding, Shared shared, boolean main) {
    Holder holder = shared.holder();
    String which = shared.loaders() < leaks.size() ? shared.loaders() + " of them" : "it";
    finding.detail(
        main
            ? "the path, from " + holder.root() + ":"
            : "that cut alone does not free %s; next is %s, from %s:"
                .formatted(
                    leaks.size() > 1 && which.equals("it") ? "them" : which,
                    noun(shared),
                    holder.root()));
    drawn.add(holder.root());
    String from = holder.root();
    boolean inside = false;
    for (Step step : holder.path()) {
      String mark = step.cut() ? "  <== CUT HERE" : "";
      finding.detail("-> " + step.reference() + " = " + step.target() + mark);
      inside |= step.cut();
      String to =
          nodes.computeIfAbsent(
              inside ? List.of(step.target()) : List.of(from, step),
              unseen -> newNode(step.target()));
      String label =
          step.reference().contains(" ") ? step.reference() : Names.simple(step.reference());
      finding.edge(from, to, step.cut() ? "CUT: " + label : label);
      from = to;
    }
    if (!holder.alsoThrough().isEmpty()) {
      finding.detail("the same fix ends its hold through " + Words.some(holder.alsoThrough()));
    }
  }

  private String newNode(String target) {
    String name = target;
    for (int copy = 2; !drawn.add(name); copy++) {
      name = target + " (" + copy + ")";
    }
    return name;
  }

  private String advice(List<Shared> holders) {
    if (holders.get(0).holder().soft()) {
      return "Nothing, unless metaspace runs short: the JVM clears a soft reference in time. To free"
          + " it sooner, clear the cache on the path as the application stops.";
    }
    List<String> sentences = new ArrayList<>();
    if (first.isCopy()) {
      sentences.add("None is closed, so first check that they are no longer in use.");
    }
    holders.stream()
        .limit(PATHS_SHOWN)
        .map(shared -> shared.holder().kind().fix())
        .distinct()
        .forEach(sentences::add);
    return String.join(" ", sentences);
  }
}
