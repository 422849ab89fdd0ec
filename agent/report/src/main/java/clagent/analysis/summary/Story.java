package clagent.analysis.summary;

import clagent.analysis.UnfinishedInit;
import clagent.analysis.UnfinishedRequest;
import clagent.analysis.blame.Blame;
import clagent.format.Cause;
import clagent.format.InitState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why one class was loaded and initialized. Each chain runs from the outermost load or initializer
 * to the class's own, and is empty where there was none. A failed definition has a story too, and
 * so, with no loader, have the requests that reached no loader with a copy.
 */
public record Story(
    String className,
    @Nullable String loader,
    @Nullable Origin origin,
    @Nullable InitState state,
    @Nullable UnfinishedInit unfinished,
    List<String> delegationPath,
    List<Step> loadChain,
    List<Step> initChain,
    List<Reference> passiveReferences,
    List<FailedRequest> failedRequests,
    List<UnfinishedRequest> unfinishedRequests,
    boolean definedElsewhere,
    @Nullable Blame loadBlame,
    @Nullable Blame initBlame) {

  /** The definition. It has a requester only where no request led to it. */
  public record Origin(
      String source,
      int size,
      boolean inScope,
      boolean hasInitializer,
      boolean requested,
      @Nullable String requester,
      String thread,
      long defineNanos,
      @Nullable String untraced,
      @Nullable String failure) {}

  /** What a step did to its class. */
  public enum Action {
    LOAD,
    INIT
  }

  /**
   * One load or initializer; {@code atNanos} counts from the start of the trace, and {@code delays}
   * say what else its total holds.
   */
  public record Step(
      Action action,
      String className,
      Cause cause,
      @Nullable String requester,
      @Nullable String onBehalfOf,
      String thread,
      long atNanos,
      long selfNanos,
      long totalNanos,
      List<String> delays,
      @Nullable String failure) {}

  /** A passive reference. */
  public record Reference(Cause kind, @Nullable String requester) {}

  /**
   * Like requests for the name that gave no class; a miss has no failure. Own is the user's nearest
   * frame for the first.
   */
  public record FailedRequest(
      List<String> delegationPath,
      @Nullable String requester,
      @Nullable String own,
      String thread,
      long count,
      long totalNanos,
      @Nullable String failure) {}
}
