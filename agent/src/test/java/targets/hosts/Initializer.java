package targets.hosts;

/** Initializes the named classes, and prints what comes of each. */
public final class Initializer {
  public static void main(String[] names) throws ReflectiveOperationException {
    for (String name : names) {
      try {
        System.out.println(name + " " + Class.forName(name).getField("value").get(null));
      } catch (LinkageError refusal) {
        System.out.println(refusal);
      }
    }
  }
}
