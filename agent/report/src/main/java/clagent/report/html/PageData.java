package clagent.report.html;

import static java.util.stream.Collectors.toMap;

import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.finding.Finding;
import clagent.analysis.summary.Costs;
import clagent.analysis.summary.LoaderTree;
import clagent.analysis.summary.Story;
import clagent.analysis.summary.Summary;
import clagent.analysis.summary.UnusedJar;
import clagent.format.Version;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that the page shows. The stories come in blocks, which it unpacks only when asked. */
record PageData(
    String recording,
    String version,
    boolean onlyFindings,
    Packed summary,
    Map<String, String> shortSources,
    List<String> shortLoaders,
    Packed loaderLabels,
    Packed evidence,
    Packed facets,
    Packed spans,
    Packed stacks,
    List<Block> blocks) {
  private static final int BLOCK_SIZE = 1000;

  /** Some rows of the class table, the filters that they pass, and the text of their stories. */
  record Block(Packed classes, Packed facets, Packed stories) {}

  static PageData of(String recording, Trace trace, Summary summary, Function<Story, String> why) {
    ClassIndex index = new ClassIndex(trace);
    Facets facets = new Facets(trace, index);
    List<Block> blocks =
        IntStream.range(0, (index.size() + BLOCK_SIZE - 1) / BLOCK_SIZE)
            .parallel()
            .mapToObj(
                number -> {
                  List<Story> stories = index.stories(number * BLOCK_SIZE, BLOCK_SIZE);
                  return new Block(
                      Packed.of(stories.stream().map(ClassRow::of).toList()),
                      Packed.of(facets.ofRows(number * BLOCK_SIZE, stories.size())),
                      Packed.of(stories.stream().map(why).toList()));
                })
            .toList();
    Map<String, String> shortSources =
        Stream.concat(
                summary.costs().bySource().stream().map(Costs.Cost::name),
                summary.unusedJars().stream().map(UnusedJar::source))
            .distinct()
            .collect(toMap(source -> source, Names::shortSource));
    return new PageData(
        recording,
        Version.PRODUCT,
        !summary.isOfRecording(),
        Packed.of(summary, withoutCostsByClass()),
        shortSources,
        summary.loaderTree().nodes().stream().map(LoaderTree.Node::label).toList(),
        Packed.of(
            trace.loaders().stream()
                .map(TracedLoader::name)
                .distinct()
                .collect(toMap(name -> name, trace::label))),
        Packed.markingConstants(summary.findings().stream().map(Finding::evidence).toList()),
        Packed.of(facets.names()),
        Packed.of(SpanTable.of(trace, index)),
        Packed.of(StackTable.of(trace, index)),
        blocks);
  }

  /** The class table has them. */
  private static Gson withoutCostsByClass() {
    JsonSerializer<Costs> costs =
        (all, type, context) ->
            new Gson().toJsonTree(new Costs(all.bySource(), all.byPackage(), List.of()));
    return new GsonBuilder().registerTypeAdapter(Costs.class, costs).create();
  }
}
