package sample;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The command line: no argument for the whole tour, scenario names, {@code list} or {@code loop}.
 */
public final class Tour {
  private static final List<Scenario> TOUR = Catalog.tour();
  private static final Set<String> HELP = Set.of("list", "help", "--help", "-h");

  private Tour() {}

  public static void main(String[] args) throws Throwable {
    List<String> names =
        Stream.of(args).map(arg -> arg.toLowerCase(Locale.ROOT)).distinct().toList();
    if (names.stream().anyMatch(HELP::contains)) {
      list();
    } else if (names.equals(List.of("loop"))) {
      Loop.run();
    } else {
      for (Scenario scenario : names.isEmpty() ? TOUR : select(names)) {
        scenario.run();
      }
    }
  }

  /** Checks every name before any scenario runs. */
  private static List<Scenario> select(List<String> names) {
    Map<String, Scenario> known = new HashMap<>();
    Stream.concat(TOUR.stream(), Catalog.findings().stream())
        .forEach(scenario -> known.put(scenario.name(), scenario));
    for (String name : names) {
      if (!known.containsKey(name)) {
        System.err.println(
            name.equals("loop")
                ? "'loop' takes no other argument"
                : "no scenario is named '" + name + "'; 'list' shows them all");
        System.exit(2);
      }
    }
    return names.stream().map(known::get).toList();
  }

  private static void list() {
    System.out.println("usage: java -jar sample-app.jar [SCENARIO... | list | loop]");
    list("The tour, which runs whole when no name is given:", TOUR);
    list("Mistakes for the report to find, run by name only:", Catalog.findings());
    System.out.printf("%nloop keeps loading and initializing, to feed a dashboard.%n");
  }

  private static void list(String heading, List<Scenario> scenarios) {
    System.out.printf("%n%s%n", heading);
    scenarios.forEach(each -> System.out.printf("  %-18s%s%n", each.name(), each.title()));
  }
}
