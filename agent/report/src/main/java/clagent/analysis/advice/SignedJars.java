package clagent.analysis.advice;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import clagent.analysis.advice.Remedy.RemedyKind;
import clagent.format.event.PathEntry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Jars whose signature is checked at each start, and whose classes no archive takes. */
final class SignedJars {
  private static final int LISTED = 5;

  private SignedJars() {}

  static Set<String> sources(Trace trace) {
    return trace.facts(PathEntry.class).stream()
        .filter(PathEntry::signed)
        .map(PathEntry::source)
        .collect(Collectors.toSet());
  }

  static Optional<Remedy> advise(Trace trace) {
    Set<String> signed = sources(trace);
    List<Fetch> fetches = Fetch.in(trace, each -> signed.contains(each.source()));
    List<String> jars =
        Groups.of(fetches.stream(), fetch -> fetch.definition().source())
            .sorted(Groups.largestFirst(same -> Groups.sum(same, Fetch::readNanos)))
            .map(same -> same.get(0).definition().source())
            .toList();
    if (jars.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Remedy(
            RemedyKind.UNSIGN_JARS,
            Groups.sum(fetches, Fetch::readNanos),
            "Take the signature off " + Words.some(jars.stream().map(Names::shortSource).toList()),
            List.of(
                "That is the time to read and check %s. A class archive leaves them out, too."
                    .formatted(Words.count(fetches.size(), "signed class")),
                "Check the signature when you build instead. Keep it on a cryptography provider for"
                    + " Oracle's JDK, and wherever a policy relies on it."),
            jars.stream()
                .filter(jar -> !jar.contains("!/"))
                .limit(LISTED)
                .map(
                    jar ->
                        "zip -d "
                            + Shell.quoted(jar)
                            + " 'META-INF/*.SF' 'META-INF/*.RSA' 'META-INF/*.DSA' 'META-INF/*.EC'")
                .toList()));
  }
}
