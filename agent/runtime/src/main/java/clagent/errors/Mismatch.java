package clagent.errors;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who expected what of whom, read from HotSpot's message (linkResolver.cpp, classFileParser.cpp).
 *
 * @param caller null where it is the code on the stack
 * @param member without its class, as {@link Members} writes it
 */
record Mismatch(
    Shape shape,
    @Nullable String caller,
    String callee,
    @Nullable String member,
    @Nullable String export) {
  /** How the callee differs. */
  enum Shape {
    LACKS,
    /** The callee implements the caller, an interface or abstract class, as it once was. */
    LEAVES_ABSTRACT,
    HIDES,
    CHANGED
  }

  private record Form(Shape shape, Pattern pattern) {}

  private static final String CALLER = "(?<caller>[^\\s,]+)";
  private static final String CALLEE = "(?<callee>[^\\s,']+)";
  private static final String METHOD =
      "'(?<type>\\S+) " + CALLEE + "\\.(?<name>[^.(]+\\([^)]*\\))'";
  private static final String FIELD = CALLEE + "\\.(?<name>[^.\\s]+)";
  private static final String ABSTRACT =
      "'(?:abstract )?(?<type>\\S+) (?<name>[^']+)' of (?:interface|abstract class|class) "
          + CALLER
          + "\\.(?:\\s|$)";

  private static final List<Form> FORMS =
      List.of(
          form(Shape.LACKS, "^" + METHOD),
          form(
              Shape.LACKS,
              "^Class " + CALLEE + " does not have member field '(?<type>\\S+) (?<name>[^']+)'"),
          form(
              Shape.LEAVES_ABSTRACT,
              "^Receiver class " + CALLEE + " does not define or inherit .*? " + ABSTRACT),
          form(Shape.HIDES, "^class " + CALLER + " tried to access [a-z ]*method " + METHOD),
          form(Shape.HIDES, "^class " + CALLER + " tried to access [a-z ]*field " + FIELD),
          form(Shape.HIDES, "^failed to access class " + CALLEE + " from class " + CALLER),
          form(Shape.HIDES, "class " + CALLER + " \\([^)]*\\) cannot access class " + CALLEE),
          form(
              Shape.HIDES,
              "^class " + CALLER + " cannot access its [a-z ]*super(?:class|interface) " + CALLEE),
          form(Shape.CHANGED, "^Found (?:interface|class) " + CALLEE),
          form(Shape.CHANGED, "^(?:Expect[a-z -]+ method|Method) " + METHOD),
          form(Shape.CHANGED, "^(?:Expected|Update to) [a-z -]+ field " + FIELD),
          form(
              Shape.CHANGED,
              "^class "
                  + CALLER
                  + " (?:has interface|can not implement|cannot inherit from [a-z]+ class|cannot implement sealed interface) "
                  + CALLEE),
          form(
              Shape.CHANGED,
              "^class " + CALLER + " overrides final method " + CALLEE + "\\.[^.(]+\\("),
          form(Shape.CHANGED, "^Class " + CALLEE + " does not implement the requested interface"),
          form(
              Shape.CHANGED,
              "(?s)Location:\\s+" + CALLER + "\\.[^.(]+\\(.*?Type '" + CALLEE + "'"));

  private static final Pattern NOT_EXPORTED =
      Pattern.compile("because module (\\S+) does not export (\\S+) to (?:module (\\S+)|unnamed)");

  /** Null for a message of another form. */
  static @Nullable Mismatch in(String message) {
    for (Form form : FORMS) {
      Matcher found = form.pattern.matcher(message);
      if (found.find()) {
        String caller = group(found, "caller");
        String type = group(found, "type");
        String name = group(found, "name");
        Matcher closed = NOT_EXPORTED.matcher(message);
        return new Mismatch(
            form.shape,
            caller == null ? null : caller.replace('/', '.'),
            found.group("callee").replace('/', '.'),
            type == null ? name : type + " " + name,
            closed.find()
                ? closed.group(1)
                    + "/"
                    + closed.group(2)
                    + "="
                    + Objects.requireNonNullElse(closed.group(3), "ALL-UNNAMED")
                : null);
      }
    }
    return null;
  }

  /** The member with its class, as a reader would look for it. */
  String qualified() {
    if (member == null) {
      return callee;
    }
    int space =
        member.lastIndexOf(' ', member.contains("(") ? member.indexOf('(') : member.length());
    return member.substring(0, space + 1) + callee + "." + member.substring(space + 1);
  }

  private static Form form(Shape shape, String pattern) {
    return new Form(shape, Pattern.compile(pattern));
  }

  private static @Nullable String group(Matcher found, String name) {
    return found.pattern().pattern().contains("(?<" + name + ">") ? found.group(name) : null;
  }
}
