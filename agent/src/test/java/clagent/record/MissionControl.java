package clagent.record;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmc.common.item.IAttribute;
import org.openjdk.jmc.common.item.IItem;
import org.openjdk.jmc.common.item.IItemCollection;
import org.openjdk.jmc.common.item.IItemIterable;
import org.openjdk.jmc.common.item.IType;
import org.openjdk.jmc.common.item.ItemFilters;
import org.openjdk.jmc.common.item.ItemToolkit;
import org.openjdk.jmc.flightrecorder.JfrLoaderToolkit;
import org.openjdk.jmc.flightrecorder.rules.IResult;
import org.openjdk.jmc.flightrecorder.rules.RuleRegistry;
import org.openjdk.jmc.flightrecorder.rules.Severity;
import org.openjdk.jmc.flightrecorder.rules.util.RulesToolkit;

/** A recording as Mission Control's own parser reads it. */
record MissionControl(IItemCollection items) {
  private static final String OURS = "clagent\\..*";

  static MissionControl open(Path recording) throws Exception {
    return new MissionControl(JfrLoaderToolkit.loadEvents(recording.toFile()));
  }

  /** Those with no event too. */
  List<IType<IItem>> ourTypes() {
    return items.stream()
        .map(IItemIterable::getType)
        .filter(type -> type.getIdentifier().matches(OURS))
        .distinct()
        .toList();
  }

  List<IItem> events(String... types) {
    return items.apply(ItemFilters.type(types)).stream().flatMap(IItemIterable::stream).toList();
  }

  MissionControl withoutOurEvents() {
    return new MissionControl(items.apply(ItemFilters.not(ItemFilters.typeMatches(OURS))));
  }

  /** The verdict of every built-in rule, by its id; a rule that lacks events says NA. */
  Map<String, Severity> verdicts() throws Exception {
    Map<String, Severity> verdicts = new TreeMap<>();
    for (var run :
        RulesToolkit.evaluateParallel(RuleRegistry.getRules(), items, null, 1).values()) {
      IResult result = run.get();
      verdicts.put(result.getRule().getId(), result.getSeverity());
    }
    return verdicts;
  }

  static <T> T get(IItem event, IAttribute<T> field) {
    return field.getAccessor(ItemToolkit.getItemType(event)).getMember(event);
  }
}
