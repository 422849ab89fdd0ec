package clagent.analysis.finding;

import clagent.analysis.Failure;
import clagent.analysis.Groups;
import clagent.analysis.Load;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedService;
import clagent.analysis.Words;
import clagent.analysis.blame.Blames;
import clagent.analysis.error.Harm;
import clagent.analysis.error.TracedError;
import clagent.analysis.error.TracedErrors;
import clagent.format.Cause;
import clagent.format.ErrorKind;
import clagent.format.LookupOutcome;
import clagent.format.event.Occurrence;
import clagent.format.event.ResourceLookup;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A provider that could not be had, that won and then failed, or that a fat jar lost. */
final class ServiceConflicts {
  /** ServiceLoader's messages start with the service, and most go on with the provider. */
  private static final Pattern MESSAGE =
      Pattern.compile("[^:]*: (\\S+): (?:Provider )?(.*)", Pattern.DOTALL);

  /** JAXP's factories, for which the JDK's own implementation is the last resort. */
  private static final Pattern HAS_DEFAULT =
      Pattern.compile("javax\\.xml\\.(parsers|transform|stream|xpath|validation|datatype)\\..*");

  /** A provider that is further down the stack has merely called the code that failed. */
  private static final int MAX_FRAMES = 8;

  private final Trace trace;
  private final List<TracedService> services;
  private final TracedErrors errors;

  private ServiceConflicts(Trace trace) {
    this.trace = trace;
    this.services = TracedService.in(trace);
    this.errors = new TracedErrors(trace);
  }

  static List<Finding> find(Trace trace) {
    var rule = new ServiceConflicts(trace);
    return Stream.of(rule.refusals(), rule.harmfulWinners(), rule.losses())
        .flatMap(some -> some)
        .toList();
  }

  private Stream<Finding> refusals() {
    return Groups.of(harmful(ErrorKind.SERVICE_ERROR), error -> error.failure().thrown())
        .map(same -> refusal(same.get(0)));
  }

  private Finding refusal(TracedError error) {
    Matcher message = MESSAGE.matcher(error.failure().thrown());
    String name = message.matches() ? message.group(1) : "a service";
    String problem = message.matches() ? message.group(2) : error.failure().thrown();
    String className = problem.split(" ", 2)[0];
    Optional<TracedService> service = searchedBefore(error, name);
    Optional<TracedService.Provider> failed =
        service.stream()
            .flatMap(one -> one.listed().stream())
            .filter(provider -> provider.className().equals(className))
            .findFirst();
    var finding =
        Finding.of(
            FindingKind.SERVICE_CONFLICT,
            Severity.of(error.harm()),
            "The search for %s failed%s: %s"
                .formatted(
                    name,
                    failed
                        .map(provider -> " in " + Names.shortSource(provider.source()))
                        .orElse(""),
                    problem));
    if (error.failure().chain().size() > 1) {
      finding.detail("caused by " + error.failure().root());
    }
    tell(finding, error).classes(failed.isPresent() ? List.of(className, name) : List.of(name));
    service.ifPresent(
        one ->
            describe(
                finding,
                one,
                provider ->
                    provider.className().equals(className) ? "failed" : standing(provider)));
    return finding.evidence("form", "ERROR").advice(adviceOn(problem));
  }

  /**
   * Each loader has its own providers. This is the one searched last, by that thread if any was.
   */
  private Optional<TracedService> searchedBefore(TracedError error, String name) {
    return lookups(LookupOutcome.SERVICES + name)
        .filter(lookup -> lookup.start() <= error.first().start())
        .max(
            Comparator.<Occurrence<ResourceLookup>, Boolean>comparing(
                    lookup -> lookup.thread().equals(error.first().thread()))
                .thenComparingLong(Occurrence::start))
        .flatMap(
            lookup ->
                services.stream()
                    .filter(
                        one ->
                            one.name().equals(name) && one.loader().equals(lookup.fact().loader()))
                    .findFirst());
  }

  private static String adviceOn(String problem) {
    if (problem.endsWith(" not found")) {
      return "Add the jar that holds the provider, or take its line out of the services file. A build that relocates or minimizes classes must rewrite that file too.";
    } else if (problem.endsWith(" not a subtype")) {
      return "The provider implements another loader's copy of the service. Let one loader have the service, or pass ServiceLoader.load the service's own loader.";
    }
    return problem.endsWith(" could not be instantiated")
        ? "Fix what the provider's constructor threw, or leave out its jar: one broken provider ends the search for all."
        : "Correct the services file, or the provider: it must be a public class with a public constructor of no arguments.";
  }

  private Stream<Finding> harmfulWinners() {
    List<TracedError> linking =
        Stream.of(ErrorKind.INCOMPATIBLE_CLASS, ErrorKind.MISSING_CLASS, ErrorKind.FAILED_CAST)
            .flatMap(this::harmful)
            .sorted(TracedErrors.WORST_FIRST)
            .toList();
    var all =
        services.stream()
            .filter(ServiceConflicts::wasWonByOrder)
            .flatMap(
                service ->
                    linking.stream()
                        .filter(error -> involves(error, service))
                        .limit(1)
                        .map(error -> harmfulWinner(service, error)));
    return onePerSummary(all);
  }

  /** Within one jar, the order is its author's choice. */
  private static boolean wasWonByOrder(TracedService service) {
    List<TracedService.Provider> reached = service.reached();
    return reached.size() == 1
        && (HAS_DEFAULT.matcher(service.name()).matches()
            || service.listed().stream()
                .anyMatch(other -> !other.source().equals(reached.get(0).source())));
  }

  private boolean involves(TracedError error, TracedService service) {
    String name = service.reached().get(0).className();
    boolean named =
        Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "(?![\\w$])")
                .matcher(error.made().failure())
                .find()
            || error.first().stack().stream()
                .limit(MAX_FRAMES)
                .anyMatch(frame -> frame.getClassName().equals(name));
    return named && searchedBefore(error, service.name()).equals(Optional.of(service));
  }

  private Finding harmfulWinner(TracedService service, TracedError error) {
    TracedService.Provider winner = service.reached().get(0);
    List<TracedService.Provider> others =
        service.listed().stream().filter(other -> !other.reached()).toList();
    var finding =
        Finding.of(
            FindingKind.SERVICE_CONFLICT,
            Severity.of(error.harm()),
            "%s was taken for %s, ahead of %s, and failed with %s"
                .formatted(
                    winner,
                    service.name(),
                    others.isEmpty() ? "the JDK's own" : Words.some(others),
                    Names.simple(Failure.type(error.failure().thrown()))));
    tell(finding.detail(error.failure().thrown()), error)
        .classes(List.of(winner.className(), service.name()));
    return describe(
            finding, service, provider -> provider.reached() ? "taken, and failed" : "passed over")
        .evidence("form", "FIRST_WON")
        .advice(
            "The first provider on the path wins. Upgrade or leave out "
                + Names.shortSource(winner.source())
                + ", or ask for the provider that you want by name.");
  }

  private Stream<Finding> losses() {
    Set<String> suspects =
        services.stream()
            .flatMap(one -> one.unlisted().stream())
            .map(TracedService.Provider::className)
            .collect(Collectors.toSet());
    // Some libraries name their providers for Class.forName too, in case ServiceLoader is absent.
    Set<String> used =
        trace.loads().stream()
            .filter(load -> suspects.contains(load.className()))
            .filter(
                load ->
                    !EnumSet.of(Cause.REFLECTION, Cause.EXPLICIT_LOAD, Cause.REPEAT)
                        .contains(load.cause()))
            .map(Load::className)
            .collect(Collectors.toSet());
    return onePerSummary(
        services.stream()
            .flatMap(
                service ->
                    Groups.of(
                            service.unlisted().stream()
                                .filter(one -> !used.contains(one.className())),
                            TracedService.Provider::source)
                        .map(lost -> loss(service, lost))));
  }

  private Finding loss(TracedService service, List<TracedService.Provider> lost) {
    String jar = Names.shortSource(lost.get(0).source());
    List<String> names = Groups.distinct(lost, TracedService.Provider::className);
    var finding =
        Finding.of(
                FindingKind.SERVICE_CONFLICT,
                Severity.WARNING,
                "%s holds %s, which its services file for %s does not list"
                    .formatted(jar, Words.some(names), service.name()))
            .classes(names)
            .classes(List.of(service.name()))
            .culprits(names);
    lookups(service.file())
        .filter(lookup -> lookup.fact().loader().equals(service.loader()))
        .findFirst()
        .ifPresent(
            lookup ->
                finding
                    .detail(
                        "searched for by "
                            + Words.caller(lookup.fact().requester())
                            + " on thread "
                            + lookup.thread().name())
                    .threads(List.of(lookup.thread().name()))
                    .at(
                        Blames.of(trace)
                            .at(
                                service.name() + " was searched for",
                                lookup.stack(),
                                lookup.fact().requester())));
    lost.forEach(provider -> finding.edge(service.name(), provider.toString(), "not listed"));
    return describe(finding, service, ServiceConflicts::standing)
        .evidence("form", "NOT_MERGED")
        .evidence("unlisted", lost)
        .advice(
            "Merge the services files when you build "
                + jar
                + ", as one library's has overwritten another's: use ServicesResourceTransformer in Maven's Shade plugin, or mergeServiceFiles() in Gradle's Shadow plugin.");
  }

  /** Each redeploy has a loader of its own, over the same jars. */
  private static Stream<Finding> onePerSummary(Stream<Finding> all) {
    return Groups.of(all, Finding::summary).map(same -> same.get(0));
  }

  private Stream<TracedError> harmful(ErrorKind kind) {
    return errors
        .of(kind)
        .filter(error -> error.harm() != Harm.NONE)
        .sorted(TracedErrors.WORST_FIRST);
  }

  private Stream<Occurrence<ResourceLookup>> lookups(String file) {
    return trace.occurrences(ResourceLookup.class).stream()
        .filter(lookup -> lookup.fact().hasStack() && lookup.fact().resource().equals(file));
  }

  private Finding.Builder tell(Finding.Builder finding, TracedError error) {
    return finding
        .detail("met by " + Words.caller(error.made().requester()) + "; " + error.outcome())
        .threads(List.of(error.first().thread().name()))
        .evidence("failure", error.failure().chain())
        .at(
            Blames.of(trace)
                .at("the error was thrown", error.first().stack(), error.made().requester()));
  }

  private static String standing(TracedService.Provider provider) {
    return provider.reached() ? "found" : "not reached";
  }

  private static Finding.Builder describe(
      Finding.Builder finding,
      TracedService service,
      Function<TracedService.Provider, String> fate) {
    for (TracedService.Provider provider : service.listed()) {
      finding
          .detail("listed: " + provider + " (" + fate.apply(provider) + ")")
          .edge(service.name(), provider.toString(), fate.apply(provider));
    }
    return finding
        .loaders(List.of(service.loader().name()))
        .evidence("service", service.name())
        .evidence("providers", service.listed());
  }
}
