package clagent.analysis.finding;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.finding.Leak.Sign;
import clagent.analysis.finding.Retirements.Retirement;
import clagent.analysis.heap.HeapDump;
import clagent.analysis.holder.DumpedLoader;
import clagent.analysis.holder.Holder;
import clagent.analysis.holder.Holders;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** The leaked loaders of a heap dump, by what holds them. */
public final class HeldLoaders {
  private static final String NO_PATH =
      "The heap dump has no path to it. If the dump is of live objects, look for what dumps leave"
          + " out: a ClassValue that keeps one of its objects for a long-lived class.";

  /** A dump's time is cut to the millisecond. */
  private static final long MILLISECOND = 1_000_000;

  /** How far the dump's clock and the recording's may have drifted apart. */
  private static final long SLACK = 1000 * MILLISECOND;

  private final HeapDump dump;
  private final List<DumpedLoader> loaders;
  private final LongConsumer progress;

  /** The progress is in objects. */
  public HeldLoaders(HeapDump dump, LongConsumer progress) {
    this.dump = dump;
    this.progress = progress;
    loaders = DumpedLoader.in(dump);
  }

  public int loaderCount() {
    return loaders.size();
  }

  /** Whether the agent that wrote the recording is in the dump. */
  public boolean isOf(Trace trace) {
    List<DumpedLoader> known =
        loaders.stream().filter(l -> l.id() != DumpedLoader.UNTRACED).toList();
    return !known.isEmpty()
        && dump.time() >= trace.start() - SLACK
        && (trace.agent() == null || !trace.agent().ended() || dump.time() <= trace.end() + SLACK)
        && known.stream()
            .allMatch(
                loader -> {
                  TracedLoader traced = trace.loader(loader.id());
                  return traced == null
                      || traced.className() == null
                      || loader.className().equals(traced.className());
                });
  }

  /** From the dump alone: closed or stopped loaders, and many loaders with the same classes. */
  public List<Finding> find() {
    Map<DumpedLoader, Leak> suspects = new LinkedHashMap<>();
    closed().forEach(loader -> suspects.put(loader, Leak.of(loader, Sign.CLOSED)));
    Groups.of(loaders.stream().filter(this::mayBeCopy), HeldLoaders::content)
        .filter(alike -> alike.size() >= LeakFinding.GROWING)
        .forEach(
            alike -> {
              long identities =
                  alike.stream()
                      .map(loader -> Arrays.asList(loader.givenName(), loader.origin()))
                      .distinct()
                      .count();
              Sign sign = identities == 1 ? Sign.COPY : Sign.NUMBERED_COPY;
              alike.forEach(loader -> suspects.put(loader, Leak.of(loader, sign)));
            });
    return byPath(withHolders(suspects).values().stream());
  }

  /** The recording says which loaders are retired, and the dump which of those are held. */
  public List<Finding> find(Trace trace) {
    Map<Long, Leak> survivors = new HashMap<>();
    LoaderLeaks.survivors(trace).forEach(leak -> survivors.put(leak.survivor().loaderId(), leak));
    List<Retirement> retired =
        Retirements.in(trace).stream()
            .filter(each -> each.loader().collected() == TracedLoader.NEVER)
            .toList();
    Map<Long, Leak> before = new HashMap<>();
    Map<Long, Leak> after = new LinkedHashMap<>();
    List<Leak> leaks = Leak.of(trace, retired, each -> 0);
    for (int i = 0; i < retired.size(); i++) {
      long id = retired.get(i).loader().id();
      if (retired.get(i).time() <= dump.time() + MILLISECOND) {
        before.put(id, survivors.getOrDefault(id, leaks.get(i)));
      } else if (survivors.containsKey(id)) {
        after.put(id, survivors.get(id));
      }
    }
    Map<DumpedLoader, Leak> suspects = new LinkedHashMap<>();
    for (DumpedLoader loader : loaders) {
      TracedLoader traced = trace.loader(loader.id());
      if (before.containsKey(loader.id())) {
        Leak leak = before.get(loader.id());
        suspects.put(loader, loader.isClosed() ? leak.closed() : leak);
      } else if (loader.isClosed()
          && (traced == null || traced.collected() == TracedLoader.NEVER)) {
        suspects.put(loader, survivors.getOrDefault(loader.id(), Leak.of(loader, Sign.CLOSED)));
        after.remove(loader.id());
      }
    }
    List<Leak> judged = List.copyOf(withHolders(suspects).values());
    List<Leak> unexplained =
        judged.stream()
            .filter(leak -> leak.holders().isEmpty())
            .filter(leak -> survivors.containsKey(leak.survivor().loaderId()))
            .toList();
    return Stream.of(
            byPath(judged.stream()),
            LeakFinding.withoutHolders(unexplained, NO_PATH),
            LeakFinding.withoutHolders(
                List.copyOf(after.values()),
                "The heap dump is older than this leak. " + LoaderLeaks.GET_HOLDER))
        .flatMap(List::stream)
        .toList();
  }

  private Stream<DumpedLoader> closed() {
    return loaders.stream().filter(DumpedLoader::isClosed);
  }

  private boolean mayBeCopy(DumpedLoader loader) {
    return !loader.isBuiltIn() && !loader.isClosed() && !loader.classNames().isEmpty();
  }

  /**
   * Two deployments rarely come to load exactly the same classes, but they start alike. Two
   * applications that both run are no copies, however alike.
   */
  private static List<?> content(DumpedLoader loader) {
    String origin = loader.origin();
    return Arrays.asList(
        loader.runningApplication(),
        loader.className(),
        Names.stem(String.valueOf(loader.givenName())),
        origin == null ? null : LeakFinding.application(origin),
        loader.firstClass());
  }

  private Map<DumpedLoader, Leak> withHolders(Map<DumpedLoader, Leak> suspects) {
    Map<DumpedLoader, List<Holder>> holders =
        Holders.of(dump, loaders, suspects.keySet(), progress);
    suspects.replaceAll((loader, leak) -> leak.heldBy(holders.getOrDefault(loader, List.of())));
    return suspects;
  }

  /** One copy that is held in a way of its own is the one in use. */
  private static List<Finding> byPath(Stream<Leak> leaks) {
    Stream<Leak> held =
        Groups.of(
                leaks.filter(leak -> !leak.holders().isEmpty()),
                leak -> LeakFinding.application(leak))
            .flatMap(HeldLoaders::commonHolderFirst);
    return Groups.of(held, leak -> List.of(leak.sign(), leak.holders().get(0).likeness()))
        .filter(alike -> alike.size() > 1 || !alike.get(0).isCopy())
        .sorted(Groups.largestFirst(List::size))
        .map(LeakFinding::withHolders)
        .toList();
  }

  /** The latest loader often has a holder more than the rest, and still leaks as they do. */
  private static Stream<Leak> commonHolderFirst(List<Leak> ofOneApplication) {
    Map<List<String>, Long> counts =
        ofOneApplication.stream()
            .flatMap(leak -> leak.holders().stream())
            .collect(groupingBy(Holder::likeness, counting()));
    return ofOneApplication.stream()
        .map(
            leak ->
                leak.heldBy(
                    leak.holders().stream()
                        .sorted(Groups.largestFirst(h -> counts.getOrDefault(h.likeness(), 0L)))
                        .toList()));
  }
}
