package clagent.analysis.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class in a dump, compared by identity. Objects are given by number, as in {@link HeapDump}. */
public final class HeapClass {
  /** A field of an instance, and where its value lies among the instance's. */
  public record Field(HeapClass declarer, String name, int offset, boolean reference) {}

  /** A reference from the class itself: a static field, or one of the JVM's, in angle brackets. */
  public record Static(String name, int target) {}

  public static final String LOADER = "<loader>";

  private final int number;
  String name = "?";
  int object = HeapDump.NONE;
  int loader = HeapDump.NONE;
  int protectionDomain = HeapDump.NONE;
  @Nullable HeapClass superclass;
  final List<Static> statics = new ArrayList<>();
  final List<Field> fields = new ArrayList<>();

  HeapClass(int number) {
    this.number = number;
  }

  /** Its place in {@link HeapDump#classes}. */
  public int number() {
    return number;
  }

  /** As Java source spells it, with {@code /0x...} after a hidden class's. */
  public String name() {
    return name;
  }

  /** Its {@code Class} object. */
  public int object() {
    return object;
  }

  public int loader() {
    return loader;
  }

  public int protectionDomain() {
    return protectionDomain;
  }

  public boolean isArray() {
    return name.endsWith("[]");
  }

  public boolean isHidden() {
    return name.contains("/0x");
  }

  public List<Static> statics() {
    return statics;
  }

  /** Its own, then its superclass's, and so on. */
  public List<Field> fields() {
    return fields;
  }

  /** Whether it is the named class or extends it. */
  public boolean is(String className) {
    for (HeapClass up = this; up != null; up = up.superclass) {
      if (up.name.equals(className)) {
        return true;
      }
    }
    return false;
  }

  /** Of two fields with one name, the superclass's: a subclass cannot hide the JDK's from us. */
  @Nullable Field field(String fieldName) {
    for (int i = fields.size() - 1; i >= 0; i--) {
      if (fields.get(i).name().equals(fieldName)) {
        return fields.get(i);
      }
    }
    return null;
  }

  /** From the JVM's spelling, such as {@code [La/B;} or {@code a/B$$Lambda+0x1f}. */
  static String sourceName(String internal) {
    int dimensions = internal.lastIndexOf('[') + 1;
    String element =
        dimensions > 0 && internal.endsWith(";")
            ? internal.substring(dimensions + 1, internal.length() - 1)
            : internal.substring(dimensions);
    return element.replace('/', '.').replace("+0x", "/0x") + "[]".repeat(dimensions);
  }
}
