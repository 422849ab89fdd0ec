package clagent.report.html;

import clagent.analysis.Groups;
import clagent.analysis.Names;
import clagent.analysis.summary.Story;
import clagent.analysis.summary.Story.FailedRequest;
import clagent.analysis.summary.Story.Origin;
import clagent.analysis.summary.Story.Step;
import clagent.format.Cause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A story in one line of the class table. Times are self times. */
record ClassRow(
    String name,
    @Nullable String loader,
    @Nullable String source,
    @Nullable String state,
    @Nullable Cause cause,
    @Nullable Cause trigger,
    long loadNanos,
    long initNanos) {

  static ClassRow of(Story story) {
    Step load = own(story.loadChain());
    Step init = own(story.initChain());
    long loading = load == null ? 0 : load.selfNanos();
    return new ClassRow(
        story.className(),
        story.loader() == null ? null : Names.shortLoader(story.loader()),
        story.origin() == null ? null : Names.shortSource(story.origin().source()),
        state(story),
        load == null ? null : load.cause(),
        init == null ? null : init.cause(),
        story.loader() == null
            ? Groups.sum(story.failedRequests(), FailedRequest::totalNanos)
            : loading,
        init == null ? 0 : init.selfNanos());
  }

  private static @Nullable Step own(List<Step> chain) {
    return chain.isEmpty() ? null : chain.get(chain.size() - 1);
  }

  private static @Nullable String state(Story story) {
    Origin origin = story.origin();
    if (story.loader() == null || (origin != null && origin.failure() != null)) {
      return "NOT_LOADED";
    }
    return story.state() == null ? null : story.state().name();
  }
}
