package clagent.analysis;

import clagent.format.SourceKind;
import clagent.format.event.ThreadRef;
import org.jspecify.annotations.Nullable;

/** An attempt to define a class. Only one that no request led to has a requester and a stack. */
public record Definition(
    String className,
    TracedLoader loader,
    String source,
    SourceKind sourceKind,
    int size,
    long checksum,
    boolean hidden,
    boolean inScope,
    boolean hasInitializer,
    boolean requested,
    @Nullable String requester,
    @Nullable String untraced,
    @Nullable String failure,
    ThreadRef thread,
    long start,
    long nanos,
    CallPath stack) {

  /** The method handle machinery makes these when it sees fit, and caches them for all callers. */
  public boolean isMethodHandleCode() {
    return className.startsWith("java.lang.invoke.") && !requested;
  }

  /** Whether its name may hold a counter or a hash, which differs from run to run. */
  public boolean hasGeneratedName() {
    return !requested || (sourceKind == SourceKind.GENERATED && className.contains("$"));
  }
}
