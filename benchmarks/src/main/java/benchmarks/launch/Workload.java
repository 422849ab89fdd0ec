package benchmarks.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A program, as the arguments that follow {@code java}. */
public record Workload(String name, List<String> arguments) {
  private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]+|'[^']*'|\"[^\"]*\")+");
  private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1");

  /** One of the package programs. */
  public static Workload of(Class<?> main, Object... arguments) {
    String classes = Project.TARGET.resolve("classes").toString();
    return new Workload(main.getSimpleName(), List.of("-cp", classes, main.getName()))
        .with(arguments);
  }

  /** A command line as typed: quotes keep spaces, and a leading java is left out. */
  public static Workload parse(String name, String line) {
    List<String> words =
        WORD.matcher(line).results().map(w -> QUOTED.matcher(w.group()).replaceAll("$2")).toList();
    return new Workload(name, words.subList(words.indexOf("java") == 0 ? 1 : 0, words.size()));
  }

  public Workload with(Object... more) {
    List<String> all = new ArrayList<>(arguments);
    for (Object argument : more) {
      all.add(argument.toString());
    }
    return new Workload(name, all);
  }

  public List<String> command(Jdk jdk, List<String> flags) {
    List<String> command = new ArrayList<>(List.of(jdk.tool("java")));
    command.addAll(flags);
    command.addAll(arguments);
    return command;
  }
}
