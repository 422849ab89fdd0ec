package clagent.testing;

import clagent.format.event.Fact;
import clagent.sink.Sink;
import java.util.List;

/** Adds each fact to a list, and asks for no evidence beyond those. */
public record ListSink(List<Fact> facts) implements Sink {
  @Override
  public int recordings() {
    return 1;
  }

  @Override
  public boolean isOpen() {
    return false;
  }

  @Override
  public void add(Fact fact) {
    facts.add(fact);
  }

  @Override
  public void repeat(Fact fact) {}

  @Override
  public Object begin(Class<? extends Fact> type) {
    return null;
  }

  @Override
  public boolean takesStacks() {
    return false;
  }

  @Override
  public Object end(Fact fact, long start, long end, Object begun, List<StackTraceElement> stack) {
    facts.add(fact);
    return null;
  }
}
