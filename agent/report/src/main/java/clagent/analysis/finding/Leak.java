package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Groups;
import clagent.analysis.Trace;
import clagent.analysis.TracedLoader;
import clagent.analysis.finding.Retirements.Retirement;
import clagent.analysis.holder.DumpedLoader;
import clagent.analysis.holder.Holder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A loader that is alive though its work seems over, as a recording or a heap dump shows it.
 *
 * @param threads those that defined its classes
 * @param holders empty where no dump shows any
 */
record Leak(
    Survivor survivor,
    Sign sign,
    @Nullable String loaderClass,
    @Nullable String createdBy,
    List<String> classes,
    List<String> threads,
    List<Holder> holders) {

  /** Why its work seems over. */
  enum Sign {
    CLOSED("closed loader"),
    SUPERSEDED("superseded loader"),
    /** Others have its name and its classes, from the same sources. */
    COPY("like loader"),
    /** The same, but for a number in their names or sources: they may be tenants. */
    NUMBERED_COPY("like loader");

    final String noun;

    Sign(String noun) {
      this.noun = noun;
    }
  }

  /** Its row in the evidence. A dump alone knows no id, no collections and no bytes. */
  record Survivor(
      String loader,
      @Nullable Long loaderId,
      @Nullable String application,
      @Nullable String supersededBy,
      int collectionsSurvived,
      int classCount,
      long bytes) {}

  /** One for each retirement, in their order. */
  static List<Leak> of(
      Trace trace, List<Retirement> retired, ToIntFunction<Retirement> collectionsSurvived) {
    Map<TracedLoader, List<Definition>> defined = new HashMap<>();
    retired.forEach(each -> defined.put(each.loader(), new ArrayList<>()));
    trace
        .defined()
        .filter(definition -> defined.containsKey(definition.loader()))
        .forEach(
            definition -> defined.getOrDefault(definition.loader(), List.of()).add(definition));
    return retired.stream()
        .map(
            each ->
                of(
                    each,
                    defined.getOrDefault(each.loader(), List.of()),
                    collectionsSurvived.applyAsInt(each)))
        .toList();
  }

  private static Leak of(Retirement retired, List<Definition> classes, int collections) {
    TracedLoader loader = retired.loader();
    TracedLoader successor = retired.successor();
    return new Leak(
        new Survivor(
            loader.name(),
            loader.id(),
            loader.origin(),
            successor == null ? null : successor.name(),
            collections,
            classes.size(),
            Groups.sum(classes, Definition::size)),
        successor == null ? Sign.CLOSED : Sign.SUPERSEDED,
        loader.className(),
        loader.createdBy(),
        Groups.distinct(classes, Definition::className),
        Groups.distinct(classes, definition -> definition.thread().name()),
        List.of());
  }

  static Leak of(DumpedLoader loader, Sign sign) {
    Long id = loader.id() == DumpedLoader.UNTRACED ? null : loader.id();
    return new Leak(
        new Survivor(loader.name(), id, loader.origin(), null, 0, loader.classCount(), 0),
        sign,
        loader.className(),
        null,
        loader.classNames(),
        List.of(),
        List.of());
  }

  /** A dump shows that a container has stopped it, where a recording sees only its successor. */
  Leak closed() {
    return new Leak(survivor, Sign.CLOSED, loaderClass, createdBy, classes, threads, holders);
  }

  Leak counted(Survivor row) {
    return new Leak(row, sign, loaderClass, createdBy, classes, threads, holders);
  }

  Leak heldBy(List<Holder> found) {
    return new Leak(survivor, sign, loaderClass, createdBy, classes, threads, found);
  }

  boolean isCopy() {
    return sign == Sign.COPY || sign == Sign.NUMBERED_COPY;
  }
}
