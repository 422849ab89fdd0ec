package clagent.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a comment in a target program says of its line. A comment may hold several.
 *
 * <ul>
 *   <li>{@code initializes(Parent, SUPERCLASS)}: once, by that trigger, asked for by this line
 *   <li>{@code loads(Apple, NEW)}: a request from this line, with that cause
 *   <li>{@code passive(Apple, ARRAY)}: a passive reference of that kind from this line
 *   <li>{@code state(Apple, NOT_INITIALIZED)}: the last word on the class
 * </ul>
 *
 * <p>More arguments are fields, such as {@code onBehalfOf=Child}. A class is one nested in the
 * program, or else one of its package.
 */
record Expectation(Class<?> program, int line, String verb, List<String> arguments) {
  // No closing bracket, so that a comment which the formatter has wrapped fails, and is not
  // skipped.
  private static final Pattern CALL = Pattern.compile("(\\w+)\\(([A-Z][\\w$]*,[^)]*)");
  private static final List<String> CLASS_FIELDS = List.of("onBehalfOf", "enclosingInit");

  static List<Expectation> in(Class<?> program) throws IOException {
    Path source = Path.of("src/test/java", program.getName().replace('.', '/') + ".java");
    List<String> lines = Files.readAllLines(source);
    List<Expectation> found = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      int comment = lines.get(i).indexOf("// ");
      Matcher call = CALL.matcher(comment < 0 ? "" : lines.get(i).substring(comment));
      // A comment on a line of its own is about the next line of code.
      int code = i;
      while (lines.get(code).strip().startsWith("//")) {
        code++;
      }
      while (call.find()) {
        List<String> arguments = List.of(call.group(2).split(", "));
        found.add(new Expectation(program, code + 1, call.group(1), arguments));
      }
    }
    return found;
  }

  void check(Trace trace) {
    String name = resolve(arguments.get(0));
    String value = arguments.get(1);
    switch (verb) {
      case "initializes" -> checkFields(trace.inits(name).single().has("trigger", value));
      case "loads" -> checkFields(trace.loads(name).first().has("cause", value));
      case "passive" -> checkFields(trace.passives(name).single().has("kind", value));
      case "state" -> assertThat(trace.state(name)).isEqualTo(value);
      default -> throw new AssertionError("no such expectation: " + verb);
    }
  }

  private void checkFields(Event event) {
    assertThat(event.text("requester"))
        .as("requester of %s", event)
        .matches(Pattern.quote(program.getName()) + "[.$].*:" + line + "\\)?");
    for (String argument : arguments.subList(2, arguments.size())) {
      String[] pair = argument.split("=", 2);
      boolean namesClass = CLASS_FIELDS.contains(pair[0]) && !pair[1].isEmpty();
      event.has(pair[0], namesClass ? resolve(pair[1]) : pair[1]);
    }
  }

  private String resolve(String simpleName) {
    String nested = program.getName() + "$" + simpleName;
    boolean isNested = program.getResource("/" + nested.replace('.', '/') + ".class") != null;
    return isNested ? nested : program.getPackageName() + "." + simpleName;
  }

  @Override
  public String toString() {
    return "%s.java:%d %s(%s)"
        .formatted(program.getSimpleName(), line, verb, String.join(", ", arguments));
  }
}
