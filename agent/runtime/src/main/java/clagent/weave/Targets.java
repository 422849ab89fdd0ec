package clagent.weave;

import static clagent.weave.Target.ARGUMENTS;
import static clagent.weave.Target.NONE;
import static clagent.weave.Target.ONE;

import java.security.SecureClassLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.internal.access.SharedSecrets;

/** Every method that gets a hook. One that a JDK does not have is simply not found. */
public final class Targets {
  private static final String STRING = "Ljava/lang/String;";
  private static final String CLASS = "Ljava/lang/Class;";
  private static final String OBJECT = "Ljava/lang/Object;";
  private static final String LOADER = "Ljava/lang/ClassLoader;";
  private static final String COMPARATOR = "Ljava/util/Comparator;";
  private static final String MODULE = "Ljava/lang/Module;";
  private static final String DOMAIN = "Ljava/security/ProtectionDomain;";

  static final Target INITIALIZER =
      new Target("<clinit>", "()V", Point.INITIALIZER, NONE, NONE, ONE);
  static final Target ADDED_INITIALIZER =
      new Target("<clinit>", "()V", Point.INITIALIZER, NONE, NONE);

  /** Looked for in any class: its superclass is not loaded yet, so the hook checks for a loader. */
  static final List<Target> OF_LOADERS =
      List.of(
          byName("loadClass", STRING, Point.LOAD, 1),
          byName("loadClass", STRING + "Z", Point.LOAD, 1),
          byName("findClass", STRING, Point.FIND, 1),
          byName("findClass", STRING + STRING, Point.FIND, 2),
          new Target("close", "()V", Point.LOADER_CLOSED, 0, NONE));

  private static final Map<String, List<Target>> OF_JDK = new HashMap<>();

  /** The same classes by binary name, and whether each has a target. */
  private static final Map<String, Boolean> HOOKED = new HashMap<>();

  static {
    List<Target> ofClassLoader = new ArrayList<>(OF_LOADERS);
    ofClassLoader.addAll(
        List.of(
            byName("loadClass", MODULE + STRING, Point.LOAD, 2),
            new Target(
                "findBootstrapClassOrNull", toClass(STRING), Point.LOAD_FROM_BOOTSTRAP, NONE, 0),
            define(STRING + "[BII" + DOMAIN, Point.DEFINE),
            define(STRING + "Ljava/nio/ByteBuffer;" + DOMAIN, Point.DEFINE),
            // The last step of every constructor, and unlike them free of an uninitialized `this`.
            new Target("nameAndId", "(" + LOADER + ")" + STRING, Point.LOADER_CREATED, 0, NONE)));
    put("java/lang/ClassLoader", ofClassLoader.toArray(new Target[0]));
    put(
        "jdk/internal/loader/BuiltinClassLoader",
        byName("loadClassOrNull", STRING + "Z", Point.LOAD, 1),
        byName("findClassOnClassPathOrNull", STRING, Point.FIND, 1),
        byName(
            "findClassInModuleOrNull",
            "Ljdk/internal/loader/BuiltinClassLoader$LoadedModule;" + STRING,
            Point.FIND,
            2));
    put("jdk/internal/loader/ClassLoaders$AppClassLoader");
    put("jdk/internal/loader/ClassLoaders$PlatformClassLoader");
    put("jdk/internal/loader/ClassLoaders$BootClassLoader");
    // Only the overloads that call the native method, which take the caller in some releases.
    int release = Runtime.version().feature();
    String byCaller = STRING + (release >= 18 ? CLASS : "");
    String byLoader = STRING + "Z" + LOADER + (release >= 18 && release < 24 ? CLASS : "");
    put(
        "java/lang/Class",
        new Target("forName", toClass(byCaller), Point.FOR_NAME, NONE, 0),
        new Target("forName", toClass(byLoader), Point.FOR_NAME_IN, 2, 0, 1));
    put(
        "jdk/internal/misc/Unsafe",
        new Target("ensureClassInitialized", "(" + CLASS + ")V", Point.WILL_INITIALIZE, 1, NONE));
    put(
        "sun/misc/Unsafe",
        new Target("allocateInstance", "(" + CLASS + ")" + OBJECT, Point.WILL_INITIALIZE, 1, NONE));
    put(
        "java/lang/invoke/DirectMethodHandle",
        willInitialize(
            "allocateInstance",
            OBJECT,
            "java/lang/invoke/DirectMethodHandle$Constructor",
            "instanceClass",
            CLASS));
    putNativeAccessors("NativeConstructorAccessorImpl", "c", "NativeMethodAccessorImpl");
    putNativeAccessors(
        "DirectConstructorHandleAccessor$NativeAccessor",
        "ctor",
        "DirectMethodHandleAccessor$NativeAccessor");
    putFirstUses();
    put(
        "sun/instrument/InstrumentationImpl",
        new Target(
            "loadClassAndStartAgent", "(" + STRING.repeat(3) + ")V", Point.AGENT_STARTS, 0, NONE));
    put(
        "sun/instrument/TransformerManager",
        new Target(
            "transform",
            "(" + MODULE + LOADER + STRING + CLASS + DOMAIN + "[B)[B",
            Point.TRANSFORM,
            NONE,
            ARGUMENTS));
    put(
        SharedSecrets.getJavaLangAccess().getClass().getName().replace('.', '/'),
        define(LOADER + STRING + "[B" + DOMAIN + STRING, Point.DEFINE_GENERATED),
        define(LOADER + CLASS + STRING + "[B" + DOMAIN + "ZI" + OBJECT, Point.DEFINE_BY_LOOKUP));
  }

  private Targets() {}

  /** Whether a class of the JDK may have a method to hook; the rest are not even read. */
  public static boolean mayHook(String internalName) {
    List<Target> known = OF_JDK.get(internalName);
    return known != null
        ? !known.isEmpty()
        : internalName.contains("Loader") || internalName.endsWith("/MethodUtil");
  }

  /** Whether a class of the JDK that is already loaded must be retransformed. */
  public static boolean hooks(Class<?> type) {
    Boolean known = HOOKED.get(type.getName());
    return known != null
        ? known
        : ClassLoader.class.isAssignableFrom(type) && type != SecureClassLoader.class;
  }

  /** Whether a class of the JDK has hooks of its own, beyond those of any loader. */
  static boolean hasOwn(String internalName) {
    return OF_JDK.containsKey(internalName) && mayHook(internalName);
  }

  static List<Target> ofJdk(String internalName) {
    return OF_JDK.getOrDefault(internalName, OF_LOADERS);
  }

  private static void put(String owner, Target... targets) {
    OF_JDK.put(owner, List.of(targets));
    HOOKED.put(owner.replace('/', '.'), targets.length > 0);
  }

  /** Where the JDK would first read the properties that starting JFR has made it read already. */
  private static void putFirstUses() {
    List<Target> sorts = new ArrayList<>();
    for (String rest : List.of("", "II", COMPARATOR, "II" + COMPARATOR)) {
      sorts.add(new Target("sort", "([" + OBJECT + rest + ")V", Point.SORT, NONE, NONE));
    }
    put("java/util/Arrays", sorts.toArray(new Target[0]));
    put(
        "jdk/internal/loader/BootLoader",
        new Target("loadLibrary", "(" + STRING + ")V", Point.LIBRARY, NONE, 0));
    put("sun/nio/ch/IOUtil", new Target("load", "()V", Point.LIBRARY, NONE, NONE));
    // Any operation on a file channel, and closing one. JFR rewrites the channel's own class.
    put(
        "sun/nio/ch/NativeThreadSet",
        new Target("remove", "(I)V", Point.LIBRARY, NONE, NONE),
        new Target("signalAndWait", "()V", Point.LIBRARY, NONE, NONE));
  }

  private static void putNativeAccessors(String ofConstructors, String field, String ofMethods) {
    String constructors = "jdk/internal/reflect/" + ofConstructors;
    String methods = "jdk/internal/reflect/" + ofMethods;
    put(
        constructors,
        willInitialize(
            "newInstance", "[" + OBJECT, constructors, field, "Ljava/lang/reflect/Constructor;"));
    put(
        methods,
        willInitialize(
            "invoke", OBJECT + "[" + OBJECT, methods, "method", "Ljava/lang/reflect/Method;"));
  }

  private static Target byName(String method, String parameters, Point point, int nameSlot) {
    return new Target(method, toClass(parameters), point, 0, nameSlot);
  }

  private static Target define(String parameters, Point point) {
    return new Target("defineClass", toClass(parameters), point, 0, ARGUMENTS);
  }

  private static Target willInitialize(String method, String parameters, String... field) {
    return new Target(
        method, "(" + parameters + ")" + OBJECT, Point.WILL_INITIALIZE, 0, NONE, NONE, field);
  }

  private static String toClass(String parameters) {
    return "(" + parameters + ")" + CLASS;
  }
}
