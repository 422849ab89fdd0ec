package clagent.report;

import clagent.analysis.Words;
import clagent.format.Cause;
import org.jspecify.annotations.Nullable;

/** Causes in plain words. Each ends in its constant, which the events and the page's search use. */
final class Reasons {
  private Reasons() {}

  /** Completes "because ...". */
  static String of(Cause cause, @Nullable String requester, @Nullable String onBehalfOf) {
    String code = Words.caller(requester);
    String other = onBehalfOf == null ? "a class" : onBehalfOf;
    String words =
        switch (cause) {
          case NEW -> code + " made an instance of it";
          case GET_STATIC -> code + " read one of its static fields";
          case PUT_STATIC -> code + " set one of its static fields";
          case INVOKE_STATIC -> code + " called one of its static methods";
          case REFLECTION -> code + " used it by reflection";
          case METHOD_HANDLE -> code + " used it through a method handle or reference";
          case MAIN_CLASS -> "it is the main class";
          case SUPERCLASS -> "it is a superclass of " + other;
          case DEFAULT_METHOD_INTERFACE ->
              "it has default methods, and " + other + " implements it";
          case SUPERTYPE -> "it is a supertype of " + other;
          case NATIVE -> "native code used it" + under(requester);
          case INHERITED_STATIC -> code + " named it to reach a static member that it inherits";
          case ARRAY -> code + " made an array of it";
          case CONSTANT -> code + " holds a copy of one of its constants";
          case CLASS_LITERAL -> code + " has its class literal";
          case TYPE_CHECK -> code + " has a cast or an instanceof for it";
          case EXPLICIT_LOAD -> code + " asked for it by name";
          case LINKING ->
              (onBehalfOf == null
                      ? "the JVM needed it to link or verify code"
                      : "the JVM needed it to verify " + onBehalfOf + " or a supertype of that")
                  + under(requester);
          case REPEAT -> code + " asked for it again";
          case OTHER -> "the JVM or the JDK needed it" + under(requester);
          case UNKNOWN -> "of something that the agent could not tell" + under(requester);
        };
    return words + " (" + cause + ")";
  }

  private static String under(@Nullable String requester) {
    return requester == null ? "" : ", at " + requester;
  }
}
