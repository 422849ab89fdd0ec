package clagent.analysis.blame;

import clagent.analysis.Definition;
import clagent.analysis.Names;
import clagent.analysis.Trace;
import clagent.analysis.TracedClass;
import clagent.format.LoaderKind;
import clagent.format.SourceKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whose each class is. A frame names no loader, so this goes by the name alone. */
final class Owners {
  /** The library is a jar or, where that would not tell it apart, the start of its packages. */
  record Owner(Party party, String library) {}

  enum Party {
    USER,
    LIBRARY,
    JDK,
    /** A proxy or the like, which only passes a call on. */
    GENERATED
  }

  private static final Owner JDK = new Owner(Party.JDK, "the JDK");
  private static final Pattern JDK_NAME = Pattern.compile("(?:java|javax|jdk|sun|com\\.sun)\\.");

  /** A reversed domain, with the account's name at a code host; or else one word. */
  private static final Pattern ROOT =
      Pattern.compile("(?:(?:com|org|net|edu|dev|[a-z]{2})\\.(?:(?:github|co|apache)\\.)?)?[^.]+");

  private final OwnCode own;
  private final Map<String, Owner> byName = new HashMap<>();
  private final Map<String, TracedClass> copies = new HashMap<>();
  private final Set<String> ownSources = new HashSet<>();

  Owners(Trace trace, OwnCode own) {
    this.own = own;
    trace.defined().filter(own::holds).forEach(definition -> ownSources.add(definition.source()));
    for (TracedClass traced : trace.classes()) {
      copies.merge(traced.name(), traced, (first, next) -> isOwn(next) ? next : first);
    }
  }

  static String rootOf(String className) {
    Matcher root = ROOT.matcher(Names.packageOf(className));
    return root.lookingAt() ? root.group() : "";
  }

  static String label(String root) {
    return root.isEmpty() ? "the default package" : root + ".*";
  }

  Owner of(String className) {
    return byName.computeIfAbsent(
        className, name -> copies.containsKey(name) ? of(copies.get(name)) : of(name, null));
  }

  Owner of(TracedClass traced) {
    LoaderKind kind = traced.loader().kind();
    boolean builtIn = kind == LoaderKind.BOOTSTRAP || kind == LoaderKind.PLATFORM;
    return builtIn ? JDK : of(traced.name(), traced.definition());
  }

  private boolean isOwn(TracedClass traced) {
    Definition definition = traced.definition();
    return definition != null && own.holds(definition);
  }

  private Owner of(String name, @Nullable Definition definition) {
    boolean placed = definition != null && definition.sourceKind() != SourceKind.GENERATED;
    if ((definition != null && definition.sourceKind() == SourceKind.RUNTIME)
        || (!placed && JDK_NAME.matcher(name).lookingAt())) {
      return JDK;
    }
    String library =
        definition != null && placed && !ownSources.contains(definition.source())
            ? Names.shortSource(definition.source())
            : label(rootOf(name));
    if (name.contains("$$") && !Names.stem(name).equals(name)) {
      return new Owner(Party.GENERATED, library);
    }
    boolean mine = definition == null ? own.holds(name) : own.holds(definition);
    boolean made = definition != null && !placed && !definition.requested();
    return new Owner(mine ? Party.USER : made ? Party.GENERATED : Party.LIBRARY, library);
  }
}
