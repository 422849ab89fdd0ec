package clagent.hotspot;

import static clagent.weave.Target.method;
import static clagent.weave.Target.staticMethod;

import clagent.weave.Advices.NameFirst;
import clagent.weave.Advices.NameSecond;
import clagent.weave.Advices.OfArgument;
import clagent.weave.Advices.OfThis;
import clagent.weave.Advices.WithArguments;
import clagent.weave.Point;
import clagent.weave.Target;
import clagent.weave.Targets;
import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The JDK's methods that get a hook, and the releases that have each. */
public final class JdkHooks {
  private static final String STRING = "Ljava/lang/String;";
  private static final String CLASS = "Ljava/lang/Class;";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String LOADER = "Ljava/lang/ClassLoader;";
  private static final String MODULE = "Ljava/lang/Module;";
  private static final String DOMAIN = "Ljava/security/ProtectionDomain;";
  private static final String TO_CLASS = ")" + CLASS;
  private static final int RELEASE = Runtime.version().feature();

  private static final List<Target> OF_ANY_RELEASE = new ArrayList<>();

  /** Those of this release, by their class's internal name. */
  private static final Map<String, List<Target>> BY_OWNER = new LinkedHashMap<>();

  static {
    loading();
    defining();
    reflection();
    errors();
    hook(
        "sun/instrument/InstrumentationImpl",
        method(
            "loadClassAndStartAgent(" + STRING + STRING + STRING + ")V",
            Point.AGENT_STARTS,
            OfThis.class));
    hook(
        "sun/instrument/TransformerManager",
        method(
            "transform(" + MODULE + LOADER + STRING + CLASS + DOMAIN + "[B)[B",
            Point.TRANSFORM,
            WithArguments.class));
  }

  private JdkHooks() {}

  /** What the build makes templates for. */
  public static List<Target> ofAnyRelease() {
    return List.copyOf(OF_ANY_RELEASE);
  }

  /** A JDK class's own hooks, less those of features that are off. */
  public static List<Target> of(String internalName) {
    List<Target> all = BY_OWNER.getOrDefault(internalName, List.of());
    List<Target> wanted = new ArrayList<>(all.size());
    for (int i = 0; i < all.size(); i++) {
      if (featureOf(all.get(i).point()).isOn()) {
        wanted.add(all.get(i));
      }
    }
    return wanted;
  }

  /** What is lost without this point. The others of that feature alone would mislead. */
  public static Feature featureOf(Point point) {
    return switch (point) {
      case INITIALIZER, LOADER_CLOSED -> Feature.TRACING;
      case LOAD, LOAD_FROM_BOOTSTRAP -> Feature.REQUESTS;
      case FIND, FIND_LOADED -> Feature.SEARCHES;
      case RESOURCE, ALL_RESOURCES -> Feature.RESOURCES;
      case NEXT_PROVIDER -> Feature.SERVICES;
      case DEFINE, DEFINE_GENERATED, DEFINE_BY_LOOKUP -> Feature.DEFINITIONS;
      case FOR_NAME, FOR_NAME_IN -> Feature.FOR_NAME;
      case WILL_INITIALIZE -> Feature.REFLECTION;
      case ERROR_MADE, UNCAUGHT, EXIT -> Feature.ERRORS;
      case LOADER_CREATED -> Feature.LOADER_ORIGINS;
      case AGENT_STARTS, TRANSFORM -> Feature.OTHER_AGENTS;
    };
  }

  static Set<String> owners() {
    return BY_OWNER.keySet();
  }

  /** Whether a class of the JDK may have a method to hook; the rest are not even read. */
  public static boolean mayHook(String internalName) {
    List<Target> known = BY_OWNER.get(internalName);
    return known != null
        ? !known.isEmpty()
        : internalName.contains("Loader") || internalName.endsWith("/MethodUtil");
  }

  /** Whether a class of the JDK that is already loaded must be retransformed. */
  public static boolean hooks(Class<?> type) {
    List<Target> known = BY_OWNER.get(type.getName().replace('.', '/'));
    return known != null
        ? !known.isEmpty()
        : ClassLoader.class.isAssignableFrom(type) && type != SecureClassLoader.class;
  }

  private static void loading() {
    for (Target target : Targets.OF_LOADERS) {
      if (target.point() != Point.LOADER_CLOSED) {
        hook("java/lang/ClassLoader", target);
      }
    }
    hook(
        "java/lang/ClassLoader",
        method("loadClass(" + MODULE + STRING + TO_CLASS, Point.LOAD, NameSecond.class),
        method("findLoadedClass(" + STRING + TO_CLASS, Point.FIND_LOADED, NameFirst.class),
        staticMethod(
            "findBootstrapClassOrNull(" + STRING + TO_CLASS,
            Point.LOAD_FROM_BOOTSTRAP,
            NameFirst.class),
        // The last step of every constructor, and unlike them free of an uninitialized `this`.
        staticMethod("nameAndId(" + LOADER + ")" + STRING, Point.LOADER_CREATED, OfArgument.class));
    hook(
        ServiceFields.SEARCH.replace('.', '/'),
        method("nextProviderClass(" + TO_CLASS, Point.NEXT_PROVIDER, OfThis.class));
    String builtIn = "jdk/internal/loader/BuiltinClassLoader";
    hook(
        builtIn,
        method("loadClassOrNull(" + STRING + "Z" + TO_CLASS, Point.LOAD, NameFirst.class),
        method("findClassOnClassPathOrNull(" + STRING + TO_CLASS, Point.FIND, NameFirst.class),
        method(
            "findClassInModuleOrNull(L" + builtIn + "$LoadedModule;" + STRING + TO_CLASS,
            Point.FIND,
            NameSecond.class));
    for (String passesOn : List.of("App", "Platform", "Boot")) {
      hook("jdk/internal/loader/ClassLoaders$" + passesOn + "ClassLoader");
    }
  }

  private static void defining() {
    hook(
        "java/lang/ClassLoader",
        define(STRING + "[BII" + DOMAIN, Point.DEFINE),
        define(STRING + "Ljava/nio/ByteBuffer;" + DOMAIN, Point.DEFINE));
    hook(
        javaLangAccess(),
        define(LOADER + STRING + "[B" + DOMAIN + STRING, Point.DEFINE_GENERATED),
        define(LOADER + CLASS + STRING + "[B" + DOMAIN + "ZI" + OBJECT, Point.DEFINE_BY_LOOKUP));
  }

  /** ClassNotFoundException has no hook: programs throw it all the time. */
  private static void errors() {
    String cause = "Ljava/lang/Throwable;";
    Target withMessage =
        method("<init>(" + STRING + ")V", Point.ERROR_MADE, JdkAdvices.Constructed.class);
    Target withCause =
        method("<init>(" + STRING + cause + ")V", Point.ERROR_MADE, JdkAdvices.Constructed.class);
    hook("java/lang/LinkageError", withMessage);
    hook("java/lang/ClassCastException", withMessage);
    hook("java/util/ServiceConfigurationError", withMessage, withCause);
    hook(
        "java/lang/Thread",
        method("dispatchUncaughtException(" + cause + ")V", Point.UNCAUGHT, OfArgument.class));
    hook("java/lang/Shutdown", staticMethod("exit(I)V", Point.EXIT, JdkAdvices.ExitStatus.class));
  }

  private static void reflection() {
    // Only the overloads that call the native method, which take the caller in some releases.
    String forName = "forName(" + STRING;
    String forNameIn = forName + "Z" + LOADER;
    String type = "java/lang/Class";
    boolean takesCaller = RELEASE >= 18 && RELEASE < 24;
    hookIf(RELEASE < 18, type, staticMethod(forName + TO_CLASS, Point.FOR_NAME, NameFirst.class));
    hookIf(
        RELEASE >= 18,
        type,
        staticMethod(forName + CLASS + TO_CLASS, Point.FOR_NAME, NameFirst.class));
    hookIf(
        !takesCaller,
        type,
        staticMethod(forNameIn + TO_CLASS, Point.FOR_NAME_IN, JdkAdvices.ForNameIn.class));
    hookIf(
        takesCaller,
        type,
        staticMethod(forNameIn + CLASS + TO_CLASS, Point.FOR_NAME_IN, JdkAdvices.ForNameIn.class));

    hook(
        "jdk/internal/misc/Unsafe",
        initializing("ensureClassInitialized(" + CLASS + ")V", OfArgument.class));
    hook(
        "sun/misc/Unsafe",
        initializing("allocateInstance(" + CLASS + ")" + OBJECT, OfArgument.class));
    hook(
        "java/lang/invoke/DirectMethodHandle",
        staticMethod(
            "allocateInstance(" + OBJECT + ")" + OBJECT,
            Point.WILL_INITIALIZE,
            JdkAdvices.HandleAllocation.class));

    String in = "jdk/internal/reflect/";
    String newInstance = "newInstance([" + OBJECT + ")" + OBJECT;
    Target invoke =
        initializing(
            "invoke(" + OBJECT + "[" + OBJECT + ")" + OBJECT, JdkAdvices.NativeMethod.class);
    hookIf(RELEASE < 22, in + "NativeMethodAccessorImpl", invoke);
    hookIf(
        RELEASE < 22,
        in + "NativeConstructorAccessorImpl",
        initializing(newInstance, JdkAdvices.OldNativeConstructor.class));
    hookIf(RELEASE >= 18, in + "DirectMethodHandleAccessor$NativeAccessor", invoke);
    hookIf(
        RELEASE >= 18,
        in + "DirectConstructorHandleAccessor$NativeAccessor",
        initializing(newInstance, JdkAdvices.NativeConstructor.class));
  }

  /** The class behind SharedSecrets.getJavaLangAccess, whose number varies. */
  private static String javaLangAccess() {
    try {
      for (int number = 1; ; number++) {
        Class<?> nested = Class.forName("java.lang.System$" + number, false, null);
        for (Class<?> implemented : nested.getInterfaces()) {
          if (implemented.getName().endsWith(".JavaLangAccess")) {
            return "java/lang/System$" + number;
          }
        }
      }
    } catch (ClassNotFoundException moved) {
      return "java/lang/System$JavaLangAccess";
    }
  }

  private static Target define(String parameters, Point point) {
    return method("defineClass(" + parameters + TO_CLASS, point, WithArguments.class);
  }

  private static Target initializing(String signature, Class<?> advice) {
    return method(signature, Point.WILL_INITIALIZE, advice);
  }

  private static void hook(String owner, Target... targets) {
    hookIf(true, owner, targets);
  }

  private static void hookIf(boolean inThisRelease, String owner, Target... targets) {
    OF_ANY_RELEASE.addAll(List.of(targets));
    if (inThisRelease) {
      List<Target> all = new ArrayList<>(BY_OWNER.getOrDefault(owner, List.of()));
      all.addAll(List.of(targets));
      BY_OWNER.put(owner, List.copyOf(all));
    }
  }
}
