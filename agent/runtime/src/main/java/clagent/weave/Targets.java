package clagent.weave;

import static clagent.weave.Target.method;
import static clagent.weave.Target.staticMethod;

import clagent.weave.Advices.LoadForJvm;
import clagent.weave.Advices.NameFirst;
import clagent.weave.Advices.NameSecond;
import clagent.weave.Advices.OfThis;
import java.util.List;

/** The methods that get a hook in any class. */
public final class Targets {
  private static final String STRING = "Ljava/lang/String;";
  private static final String TO_CLASS = ")Ljava/lang/Class;";

  public static final Target INITIALIZER =
      staticMethod("<clinit>()V", Point.INITIALIZER, Advices.DeclaredInitializer.class);
  public static final Target ADDED_INITIALIZER =
      staticMethod("<clinit>()V", Point.INITIALIZER, Advices.AddedInitializer.class);

  /** Looked for in any class: its superclass is not loaded yet, so the hook checks for a loader. */
  public static final List<Target> OF_LOADERS =
      List.of(
          method("loadClass(" + STRING + TO_CLASS, Point.LOAD, LoadForJvm.class),
          method("loadClass(" + STRING + "Z" + TO_CLASS, Point.LOAD, NameFirst.class),
          method("findClass(" + STRING + TO_CLASS, Point.FIND, NameFirst.class),
          method("findClass(" + STRING + STRING + TO_CLASS, Point.FIND, NameSecond.class),
          method("getResource(" + STRING + ")Ljava/net/URL;", Point.RESOURCE, NameFirst.class),
          method(
              "getResourceAsStream(" + STRING + ")Ljava/io/InputStream;",
              Point.RESOURCE,
              NameFirst.class),
          method(
              "getResources(" + STRING + ")Ljava/util/Enumeration;",
              Point.ALL_RESOURCES,
              NameFirst.class),
          method("close()V", Point.LOADER_CLOSED, OfThis.class));

  private Targets() {}
}
