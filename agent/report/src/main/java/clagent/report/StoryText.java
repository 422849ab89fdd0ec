package clagent.report;

import clagent.analysis.Failure;
import clagent.analysis.Names;
import clagent.analysis.UnfinishedInit;
import clagent.analysis.Words;
import clagent.analysis.summary.Story;
import clagent.analysis.summary.Story.FailedRequest;
import clagent.analysis.summary.Story.Origin;
import clagent.analysis.summary.Story.Step;
import clagent.format.InitState;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The answer of {@code why} as text. */
final class StoryText {
  private static final int OTHER_NAMES = 20;

  private final Page page;
  private final int rows;
  private final boolean stacks;
  private final UnaryOperator<String> label;

  private StoryText(Page page, int rows, boolean stacks, UnaryOperator<String> label) {
    this.label = label;
    this.page = page;
    this.rows = rows;
    this.stacks = stacks;
  }

  static Page of(WhyCommand.Answer answer, int rows, boolean stacks) {
    Page page = new Page();
    var text =
        new StoryText(
            page,
            rows,
            stacks,
            name -> answer.loaderLabels().getOrDefault(name, Names.shortLoader(name)));
    answer.warnings().forEach(warning -> page.wrapped(0, warning));
    answer.stories().forEach(text::story);
    answer.resources().forEach(resource -> ResourceText.write(page, resource, rows, stacks));
    answer.loaders().forEach(loader -> LoaderText.write(page, loader, rows));
    if (!answer.findings().isEmpty()) {
      page.heading("Findings");
      page.sentences(2, answer.findings(), rows, FindingText::headline);
    }
    if (answer.moreStories()) {
      page.heading("More match; --all tells every story");
      List<String> told = answer.stories().stream().map(Story::className).toList();
      List<String> others = answer.names().stream().filter(name -> !told.contains(name)).toList();
      page.sentences(2, others, OTHER_NAMES, name -> name);
    }
    return page;
  }

  /** One story with a sentence on each line, for a browser to wrap. */
  static String unwrapped(Story story, int rows, UnaryOperator<String> label) {
    Page page = new Page(Integer.MAX_VALUE);
    new StoryText(page, rows, false, label).story(story);
    return page.toString();
  }

  private void story(Story story) {
    page.heading(
        story.className()
            + (story.loader() == null ? "" : ", in loader " + label.apply(story.loader())));
    Origin origin = story.origin();
    if (origin != null) {
      page.wrapped(2, "Source: " + origin.source() + " (" + Words.bytes(origin.size()) + ")");
    }
    loading(story);
    if (story.loader() != null && (origin == null || origin.failure() == null)) {
      initializing(story);
    }
    page.sentences(
        2,
        story.passiveReferences(),
        rows,
        passive ->
            "A use that initializes nothing: "
                + Reasons.of(passive.kind(), passive.requester(), null));
    page.sentences(2, story.unfinishedRequests(), rows, request -> request.describe(label));
    page.sentences(2, story.failedRequests(), rows, this::describe);
  }

  private void loading(Story story) {
    Origin origin = story.origin();
    if (origin != null && origin.failure() != null) {
      page.wrapped(2, "Its definition failed: " + Failure.of(origin.failure()).thrown());
    } else if (origin != null && !origin.requested()) {
      page.wrapped(
          2,
          "Made at run time, by %s on thread %s, in %s"
              .formatted(
                  Words.caller(origin.requester()),
                  origin.thread(),
                  Words.time(origin.defineNanos())));
    } else if (story.loader() == null) {
      page.wrapped(
          2,
          story.definedElsewhere()
              ? "Requests that reached no loader with a copy"
              : "Never loaded");
    } else if (story.loadChain().isEmpty()) {
      page.wrapped(2, "Its load is not in the recording");
    } else {
      String verb = origin == null ? "Already loaded when first asked for " : "Loaded ";
      page.wrapped(2, verb + cost(story.loadChain()));
      page.wrapped(4, "through loaders " + Names.path(story.delegationPath(), label));
    }
    chain(story.loadChain());
    BlameText.write(page, 4, story.loadBlame(), stacks);
  }

  private void initializing(Story story) {
    List<Step> chain = story.initChain();
    UnfinishedInit unfinished = story.unfinished();
    if (unfinished != null) {
      page.wrapped(
          2,
          "Its initializer began on thread %s, and had not ended after %s"
              .formatted(unfinished.thread(), Words.time(unfinished.ageNanos())));
      if (unfinished.requester() != null) {
        page.wrapped(4, "for " + unfinished.requester());
      }
      return;
    }
    if (chain.isEmpty()) {
      page.wrapped(2, withoutInitializer(story));
      return;
    }
    String failure = chain.get(chain.size() - 1).failure();
    page.wrapped(2, (failure == null ? "Initialized " : "Failed to initialize ") + cost(chain));
    chain(chain);
    BlameText.write(page, 4, story.initBlame(), stacks);
    if (failure != null) {
      page.wrapped(4, "threw " + String.join(", caused by ", Failure.of(failure).chain()));
    }
  }

  private static String withoutInitializer(Story story) {
    Origin origin = story.origin();
    InitState state = story.state();
    if (state == null) {
      return origin != null && origin.inScope()
          ? "Whether it was initialized is not in the recording"
          : "Its initialization is not traced: it is hidden, or outside the agent's include option";
    }
    return switch (state) {
      case NOT_INITIALIZED -> "Not initialized";
      case INITIALIZING -> "Its initializer had begun, and had not ended";
      case FAILED -> "Failed to initialize, with no initializer of its own having run";
      case INITIALIZED -> {
        if (origin != null && origin.untraced() != null) {
          yield "Initialized, but not woven: " + origin.untraced();
        }
        yield origin != null && !origin.hasInitializer()
            ? "Initialized; it has no initializer to run (the option inits=all records the trigger)"
            : "Initialized; its initializer is not in the recording";
      }
    };
  }

  private static String cost(List<Step> chain) {
    Step own = chain.get(chain.size() - 1);
    return "at %s on thread %s, in %s (%s of its own)"
            .formatted(
                Words.time(own.atNanos()),
                own.thread(),
                Words.time(own.totalNanos()),
                Words.time(own.selfNanos()))
        + own.delays().stream().map(delay -> "; " + delay).collect(Collectors.joining());
  }

  /** From the class's own step outwards, so that the direct cause comes first. */
  private void chain(List<Step> chain) {
    for (int i = chain.size() - 1; i >= 0; i--) {
      Step step = chain.get(i);
      String during = step.action() == Story.Action.LOAD ? "while loading " : "while initializing ";
      String lead = i == chain.size() - 1 ? "" : during + step.className() + ", ";
      page.wrapped(
          4, lead + "because " + Reasons.of(step.cause(), step.requester(), step.onBehalfOf()));
    }
  }

  private String describe(FailedRequest request) {
    return "%s %s (%s) through loaders %s, for %s on thread %s%s"
        .formatted(
            request.failure() == null
                ? "Not found"
                : "Threw " + Failure.of(request.failure()).thrown(),
            Words.count(request.count(), "time"),
            Words.time(request.totalNanos()),
            Names.path(request.delegationPath(), label),
            Words.caller(request.requester()),
            request.thread(),
            request.own() == null || request.own().equals(request.requester())
                ? ""
                : "; your code: " + request.own());
  }
}
