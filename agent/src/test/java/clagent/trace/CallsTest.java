package clagent.trace;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.classes.Loaders;
import clagent.count.Totals;
import clagent.format.Outcome;
import clagent.format.event.ClassLoad;
import clagent.format.event.Fact;
import clagent.format.event.LoaderChange;
import clagent.jars.Jars;
import clagent.sink.Sink;
import clagent.testing.ListSink;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The hooks' bookkeeping, driven by hand as woven code would drive it. */
class CallsTest {
  private final List<Fact> facts = new ArrayList<>();
  private final Totals totals = new Totals();
  private final Sink sink = new ListSink(facts);
  private final Loaders loaders = new Loaders(sink, totals);
  private final Tracing tracing =
      new Tracing(sink, totals, loaders, new Jars(sink, totals, loaders));
  private final ThreadTrace thread = tracing.thread();
  private final ClassLoader plugin = new URLClassLoader("plugin", new URL[0], null);

  @Test
  void aRequestThatPassesSeveralLoadersIsOneFact() {
    Request request = open(new Request(thread, loaders.of(plugin), "java.lang.String"));
    close(
        open(new HopCall(thread, request.hop().next(loaders.of((ClassLoader) null).loader))),
        String.class,
        null);
    close(request, String.class, null);

    assertThat(facts(ClassLoad.class))
        .singleElement()
        .extracting(ClassLoad::delegationPath, ClassLoad::definingDepth, ClassLoad::outcome)
        .containsExactly("plugin > bootstrap", 1, Outcome.ALREADY_LOADED);
  }

  @Test
  void aNestedRequestNamesTheOneThatItRanInside() {
    Request outer = open(new Request(thread, loaders.of(plugin), "a.Outer"));
    miss("a.Inner");
    close(outer, null, new ClassFormatError("bad"));

    List<ClassLoad> loads = facts(ClassLoad.class);
    assertThat(loads).map(ClassLoad::outcome).containsExactly(Outcome.NOT_FOUND, Outcome.ERROR);
    assertThat(loads.get(0).parentSpanId()).isEqualTo(loads.get(1).spanId()).isNotZero();
    assertThat(tracing.requests.list()).isEmpty();
  }

  @Test
  void repeatsAreFoldedAndTheirCountStaysExact() {
    for (int i = 0; i < 5000; i++) {
      miss("a.Absent");
    }
    tracing.census.complete();

    assertThat(facts(ClassLoad.class)).hasSizeLessThan(20);
    assertThat(facts(ClassLoad.class).stream().mapToLong(ClassLoad::count).sum()).isEqualTo(5000);
  }

  @Test
  void aLoaderIsClosedOnlyWhenItsOutermostCloseReturns() {
    Closing outer = open(new Closing(thread, loaders.of(plugin)));
    close(open(new Closing(thread, loaders.of(plugin))), null, null);
    close(outer, null, new IOException("in use"));
    assertThat(loaders.of(plugin).loader.isClosed()).isFalse();

    close(open(new Closing(thread, loaders.of(plugin))), null, null);
    assertThat(facts(LoaderChange.class))
        .filteredOn(change -> change.change() == LoaderChange.Milestone.CLOSED)
        .hasSize(1);
  }

  private void miss(String name) {
    close(
        open(new Request(thread, loaders.of(plugin), name)),
        null,
        new ClassNotFoundException(name));
  }

  private <C extends OpenCall> C open(C call) {
    call.begin();
    thread.top = call;
    return call;
  }

  private static void close(OpenCall call, Object result, Throwable thrown) {
    call.end(result, thrown);
    call.over = true;
    call.leave();
  }

  private <F extends Fact> List<F> facts(Class<F> type) {
    return facts.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
