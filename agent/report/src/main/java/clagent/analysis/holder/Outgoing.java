package clagent.analysis.holder;

import clagent.analysis.heap.HeapClass;
import clagent.analysis.heap.HeapClass.Field;
import clagent.analysis.heap.HeapDump;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The references that keep objects alive. Each leaves by a slot: the number of a field or of a
 * static, or one of the constants here.
 */
final class Outgoing {
  static final int ELEMENT = -1;
  static final int CLASS = -2;

  /** Takes each reference of an object. */
  interface Visitor {
    void visit(int slot, int target);
  }

  /** What a class's instances refer by. The soft slot is negative where there is none. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for each object.
  private record Layout(boolean array, boolean container, int[] strong, int soft) {}

  private final HeapDump dump;
  private final Layout[] layouts;

  Outgoing(HeapDump dump) {
    this.dump = dump;
    layouts = dump.classes().stream().map(Outgoing::layout).toArray(Layout[]::new);
  }

  private static Layout layout(HeapClass type) {
    List<Field> fields = type.fields();
    int[] strong =
        IntStream.range(0, fields.size())
            .filter(i -> fields.get(i).reference() && !isCollectors(fields.get(i)))
            .toArray();
    int soft =
        IntStream.range(0, type.is("java.lang.ref.SoftReference") ? fields.size() : 0)
            .filter(i -> isCollectors(fields.get(i)) && fields.get(i).name().equals("referent"))
            .findFirst()
            .orElse(-1);
    return new Layout(type.isArray(), Containers.isPart(type), strong, soft);
  }

  /** The two fields of a {@code Reference} that the collector does not follow. */
  private static boolean isCollectors(Field field) {
    return field.declarer().name().equals("java.lang.ref.Reference")
        && (field.name().equals("referent") || field.name().equals("discovered"));
  }

  boolean isContainer(HeapClass type) {
    return layouts[type.number()].container();
  }

  void strong(int object, Visitor visitor) {
    HeapClass type = dump.classOf(object);
    if (type == null) {
      HeapClass itself = dump.asClass(object);
      for (int slot = 0; itself != null && slot < itself.statics().size(); slot++) {
        visitor.visit(slot, itself.statics().get(slot).target());
      }
      return;
    }
    Layout layout = layouts[type.number()];
    if (layout.array()) {
      for (int i = 0, length = dump.length(object); i < length; i++) {
        visitor.visit(ELEMENT, dump.element(object, i));
      }
    }
    for (int slot : layout.strong()) {
      visitor.visit(slot, dump.get(object, type.fields().get(slot)));
    }
    if (type.loader() != HeapDump.NONE) {
      visitor.visit(CLASS, type.object());
    }
  }

  void soft(int object, Visitor visitor) {
    HeapClass type = dump.classOf(object);
    if (type != null && layouts[type.number()].soft() >= 0) {
      int slot = layouts[type.number()].soft();
      visitor.visit(slot, dump.get(object, type.fields().get(slot)));
    }
  }
}
