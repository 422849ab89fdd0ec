package clagent.analysis.finding;

import clagent.analysis.Definition;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.format.Terminal;
import com.google.gson.JsonElement;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.annotations.JsonAdapter;
import java.lang.reflect.Type;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Who a finding blames: all of them, sorted, and named alike in every run. With its kind and
 * severity they are what a baseline and a diff compare.
 */
@JsonAdapter(Culprits.AsList.class)
public record Culprits(List<String> names) {
  /** A line number, a loader's id, an identity hash, or a hidden class's address. */
  private static final Pattern OF_ONE_RUN =
      Pattern.compile("(?::\\d+|#\\d+|@\\p{XDigit}{5,8}|/0x\\p{XDigit}+)\\b");

  private static final Pattern LAMBDA_NUMBER = Pattern.compile("(\\.lambda\\$[^\\s.]*\\$)\\d+");
  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern WORD = Pattern.compile("\\S+");

  /** For a finding that names nobody, so that its kind alone tells it. */
  private static final String NOBODY = "-";

  public static Culprits of(Collection<String> names) {
    return names.isEmpty()
        ? new Culprits(List.of(NOBODY))
        : new Culprits(names.stream().map(Culprits::stable).distinct().sorted().toList());
  }

  /** Only the trace knows that Script17 is a generated name, and that Base64 is not. */
  static UnaryOperator<Culprits> withoutCountersOf(Trace trace) {
    Set<String> generated =
        trace.definitions().stream()
            .filter(Definition::hasGeneratedName)
            .map(definition -> OF_ONE_RUN.matcher(definition.className()).replaceAll(""))
            .collect(Collectors.toSet());
    UnaryOperator<String> stem =
        word ->
            generated.contains(word) || generated.contains(Names.packageOf(word))
                ? Names.stem(word)
                : word;
    return culprits ->
        of(
            culprits.names.stream()
                .map(name -> WORD.matcher(name).results().map(word -> stem.apply(word.group())))
                .map(words -> words.collect(Collectors.joining(" ")))
                .toList());
  }

  /** A name as one line of a baseline can hold it, where a # starts a comment. */
  public static String stable(String name) {
    String stable = OF_ONE_RUN.matcher(Terminal.printable(name)).replaceAll("");
    stable = LAMBDA_NUMBER.matcher(stable).replaceAll("$1*");
    stable = SPACES.matcher(stable.replace('#', ' ')).replaceAll(" ").strip();
    return stable.isEmpty() ? NOBODY : Normalizer.normalize(stable, Normalizer.Form.NFC);
  }

  /** In JSON they are a list like any other of a finding's. */
  static final class AsList implements JsonSerializer<Culprits> {
    @Override
    public JsonElement serialize(Culprits culprits, Type type, JsonSerializationContext json) {
      return json.serialize(Finding.listed(culprits.names));
    }
  }
}
