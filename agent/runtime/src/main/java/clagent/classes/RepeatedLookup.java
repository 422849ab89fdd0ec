package clagent.classes;

import clagent.format.LookupOutcome;
import clagent.format.event.Fact;
import clagent.format.event.ResourceLookup;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A lookup of a resource that has been recorded once, and is counted from then on. */
public final class RepeatedLookup extends Repeat {
  private final String resource;
  private final LookupOutcome outcome;
  private final @Nullable String source;

  /** That of the same resource and loader with another outcome. */
  private final @Nullable RepeatedLookup other;

  /** For a service, the providers that some search has come to. */
  private final Set<String> reached;

  public RepeatedLookup(
      String resource,
      KnownLoader loader,
      LookupOutcome outcome,
      @Nullable String source,
      @Nullable RepeatedLookup other) {
    super(loader);
    this.resource = resource;
    this.outcome = outcome;
    this.source = source;
    this.other = other;
    this.reached = outcome == LookupOutcome.PROVIDERS ? ConcurrentHashMap.newKeySet(2) : Set.of();
  }

  /** This one or another of the same resource and loader, whichever had that outcome. */
  public @Nullable RepeatedLookup with(LookupOutcome wanted) {
    return outcome == wanted ? this : other == null ? null : other.with(wanted);
  }

  /** Whether no search has come to this provider before. */
  public boolean reach(String provider) {
    return !reached.contains(provider) && reached.add(provider);
  }

  @Override
  public Fact folded(@Nullable Sample caller, long times, long totalNanos) {
    return new ResourceLookup(
        resource,
        loader.ref,
        outcome,
        source,
        caller == null ? null : caller.requester(),
        times,
        caller == null ? "" : caller.thread(),
        totalNanos);
  }
}
