package clagent.analysis.finding;

import clagent.analysis.Init;
import clagent.analysis.Span;
import clagent.analysis.Trace;
import clagent.analysis.Words;
import java.util.ArrayList;
import java.util.List;

/** The way to a load or an initializer: the code that began it, then each step. */
record Chain(List<String> steps) {
  private static final int ENDS_SHOWN = 3;

  static Chain to(Span span, Trace trace) {
    List<Span> spans = trace.chain(span);
    List<String> steps = new ArrayList<>();
    steps.add(Words.caller(spans.get(0).requester()));
    for (Span step : spans) {
      if (step instanceof Init) {
        if (step.onBehalfOf() != null) {
          steps.add(step.onBehalfOf());
        }
        steps.add(step.className() + ".<clinit>");
      } else {
        steps.add("loading " + step.className());
      }
    }
    return new Chain(steps);
  }

  @Override
  public String toString() {
    List<String> shown = steps;
    if (steps.size() > 2 * ENDS_SHOWN + 1) {
      shown = new ArrayList<>(steps.subList(0, ENDS_SHOWN));
      shown.add("(" + (steps.size() - 2 * ENDS_SHOWN) + " more)");
      shown.addAll(steps.subList(steps.size() - ENDS_SHOWN, steps.size()));
    }
    return String.join(" -> ", shown);
  }
}
