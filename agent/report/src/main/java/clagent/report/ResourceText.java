package clagent.report;

import clagent.analysis.Names;
import clagent.analysis.Words;
import clagent.analysis.summary.ResourceStory;
import clagent.analysis.summary.ResourceStory.Copy;
import clagent.analysis.summary.ResourceStory.Lookups;
import clagent.format.LookupOutcome;
import java.util.List;
import java.util.Optional;

/** What {@code why} says of a resource. */
final class ResourceText {
  private ResourceText() {}

  static void write(Page page, ResourceStory story, int rows, boolean stacks) {
    page.heading(story.resource() + ", through loader " + Names.shortLoader(story.loader()));
    String won = null;
    for (Lookups lookups : story.lookups()) {
      won = lookups.source() == null ? won : lookups.source();
      page.wrapped(2, describe(lookups));
      if (stacks) {
        lookups.stack().forEach(frame -> page.line("      at " + frame));
      }
    }
    String winner = won;
    Optional<Copy> taken =
        story.copies().stream().filter(copy -> copy.source().equals(winner)).findFirst();
    List<Copy> others =
        story.copies().stream().filter(copy -> !copy.source().equals(winner)).toList();
    page.sentences(
        2,
        others,
        rows,
        copy ->
            winner == null
                ? "A copy is in " + copy.source()
                : "Passed over: " + likeness(copy, taken) + " in " + copy.source());
    page.sentences(
        2,
        story.providers(),
        rows,
        provider -> "Provider " + provider + (provider.reached() ? "" : ", which was not reached"));
  }

  private static String likeness(Copy copy, Optional<Copy> taken) {
    return taken
        .filter(winner -> winner.checksum() >= 0 && copy.checksum() >= 0)
        .map(
            winner ->
                winner.checksum() == copy.checksum() ? "an identical copy" : "a different copy")
        .orElse("a copy");
  }

  private static String describe(Lookups lookups) {
    String outcome =
        switch (lookups.outcome()) {
          case FOUND ->
              lookups.source() == null
                  ? "Found, by a loader that does not tell where"
                  : "Found in " + lookups.source();
          case NOT_FOUND -> "Not found";
          case ALL_COPIES -> "All copies asked for";
          case PROVIDERS -> "Searched for providers";
          case NO_PROVIDER -> "No provider found";
        };
    return "%s: %s%s, first for %s on thread %s"
        .formatted(
            outcome,
            Words.count(lookups.count(), "time"),
            lookups.outcome() == LookupOutcome.ALL_COPIES
                ? ""
                : " (" + Words.time(lookups.totalNanos()) + ")",
            Words.caller(lookups.requester()),
            lookups.thread());
  }
}
