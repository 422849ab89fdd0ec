package clagent.trace;

import clagent.classes.KnownClass;
import clagent.classfile.InitCode;
import clagent.classfile.Site;
import clagent.hotspot.Classes;
import clagent.hotspot.ConstantPools;
import clagent.hotspot.StaticFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Follows the code of an initializer that has just run, to the classes that matter to a cycle:
 * those unfinished on its thread, and its own subtypes. No hook sees such a use: the JVM lets it
 * through.
 */
final class InitReach {
  private static final int MAX_METHODS = 64;

  /** Calls into other classes. The further a call is, the likelier that it was never made. */
  private static final int MAX_HOPS = 2;

  private record Method(Class<?> owner, int member, int hops) {}

  /** Each class that is used, with its fields that can be read and still have no value. */
  final Map<Class<?>, List<String>> found = new LinkedHashMap<>(4);

  private final Initialization ending;
  private final boolean seeksSubtypes;
  private final List<Method> methods = new ArrayList<>();
  private final List<Integer> written = new ArrayList<>();

  InitReach(Initialization ending, boolean seeksSubtypes) {
    this.ending = ending;
    this.seeksSubtypes = seeksSubtypes;
    methods.add(new Method(ending.type, InitCode.INITIALIZER, 0));
    for (int i = 0; i < methods.size(); i++) {
      visit(methods.get(i));
    }
  }

  /** The open initialization that is this class's, or that runs because this class was claimed. */
  static @Nullable Initialization holding(Class<?> type, Initialization innermost) {
    Initialization claim = null;
    for (Initialization open = innermost; open != null; open = open.enclosingInit) {
      if (open.type == type) {
        return open;
      } else if (type.getName().equals(open.reason.onBehalfOf())
          && open.type.isAssignableFrom(type)) {
        claim = open;
      }
    }
    return claim;
  }

  private void visit(Method method) {
    KnownClass known = ending.tracing.loaders.known(method.owner());
    if (known == null) {
      return;
    }
    InitCode code = known.initCode();
    if (code != null) {
      for (InitCode.Use use : code.usesIn(method.member())) {
        use(method, use.site(), use.onInstance());
      }
      return;
    }
    // Of other classes only the sites are kept, which leave out a class's calls of itself.
    for (Site site : known.sitesIn(method.member())) {
      if (site.op().initializes()) {
        use(method, site, false);
      }
    }
  }

  private void use(Method method, Site site, boolean onInstance) {
    Class<?> user = method.owner();
    boolean own = site.names(user.getName());
    boolean calls = site.op() == Site.Op.INVOKE_STATIC && (own || method.hops() < MAX_HOPS);
    if (!own && !calls && !seeksSubtypes && !namesUnfinished(site)) {
      return;
    }
    Class<?> target = own ? user : Trigger.resolved(site, user);
    if (target != null && !onInstance && site.op().isStatic()) {
      target = Trigger.declarer(target, site, ending.tracing.loaders);
    }
    if (target == null) {
      return;
    } else if (calls) {
      follow(new Method(target, site.member(), method.hops() + (own ? 0 : 1)));
    }
    if (!onInstance && target != ending.type && matters(target)) {
      note(target, site);
    }
  }

  private boolean namesUnfinished(Site site) {
    for (Initialization open = ending; open != null; open = open.enclosingInit) {
      String claimed = open.reason.onBehalfOf();
      if (site.names(open.type.getName()) || (claimed != null && site.names(claimed))) {
        return true;
      }
    }
    return false;
  }

  /** A subtype cannot have finished before its supertype began, so it was initialized just now. */
  private boolean matters(Class<?> target) {
    return holding(target, ending) != null
        || (seeksSubtypes
            && !target.isInterface()
            && ending.type.isAssignableFrom(target)
            && Classes.isInitialized(target));
  }

  private void follow(Method callee) {
    for (int i = 0; i < methods.size(); i++) {
      if (methods.get(i).owner() == callee.owner() && methods.get(i).member() == callee.member()) {
        return;
      }
    }
    if (methods.size() < MAX_METHODS) {
      methods.add(callee);
    }
  }

  /** Null where another agent has moved the constants. */
  private static @Nullable String nameOf(Class<?> owner, InitCode.Field field) {
    String name = ConstantPools.textAt(owner, field.nameIndex());
    return name != null && name.hashCode() == field.nameHash() ? name : null;
  }

  private void note(Class<?> target, Site site) {
    List<String> unassigned = found.get(target);
    if (unassigned == null) {
      unassigned = new ArrayList<>(0);
      found.put(target, unassigned);
    }
    boolean ofField = site.op() == Site.Op.GET_STATIC || site.op() == Site.Op.PUT_STATIC;
    KnownClass known = ofField ? ending.tracing.loaders.known(target) : null;
    InitCode code = known == null ? null : known.initCode();
    InitCode.Field field = code == null ? null : code.field(site.member());
    String name = field == null ? null : nameOf(target, field);
    if (field == null || name == null) {
      return;
    }
    if (site.op() == Site.Op.PUT_STATIC) { // Code that fills a field in expects to find it empty.
      written.add(site.member());
      unassigned.remove(name);
    } else if (!written.contains(site.member())
        && !unassigned.contains(name)
        && StaticFields.isDefault(target, name, field.type())) {
      unassigned.add(name);
    }
  }
}
