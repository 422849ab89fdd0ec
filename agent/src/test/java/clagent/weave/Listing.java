package clagent.weave;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/**
 * What two ways of weaving must agree on: the program's calls and field accesses in order, and
 * where its lines, handlers, variables and frames lie among them.
 */
final class Listing extends MethodVisitor {
  private final List<String> lines = new ArrayList<>();
  private final Map<Label, Integer> places = new HashMap<>();
  private final List<Map.Entry<List<Label>, String>> ranges = new ArrayList<>();
  private final int ownSlots;
  private int steps;

  private Listing(int ownSlots) {
    super(Opcodes.ASM9);
    this.ownSlots = ownSlots;
  }

  static List<String> ofInitializer(byte[] bytes, int ownSlots) {
    Listing listing = new Listing(ownSlots);
    new ClassReader(bytes)
        .accept(
            new ClassVisitor(Opcodes.ASM9) {
              @Override
              public MethodVisitor visitMethod(int a, String name, String d, String s, String[] e) {
                return name.equals("<clinit>") ? listing : null;
              }
            },
            ClassReader.EXPAND_FRAMES);
    return listing.lines;
  }

  @Override
  public void visitMethodInsn(int op, String owner, String name, String type, boolean itf) {
    visitFieldInsn(op, owner, name, type);
  }

  @Override
  public void visitFieldInsn(int op, String owner, String name, String type) {
    if (!owner.equals(Splice.HOOK_NAME) || name.equals("enter")) {
      lines.add(++steps + ": " + owner + "." + name + type);
    }
  }

  @Override
  public void visitLabel(Label label) {
    places.put(label, steps);
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    lines.add("line " + line);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
    if (type != null) {
      ranges.add(Map.entry(List.of(start, end, handler), type));
    }
  }

  @Override
  public void visitLocalVariable(String name, String d, String s, Label from, Label to, int slot) {
    ranges.add(Map.entry(List.of(from, to), name + slot));
  }

  @Override
  public void visitFrame(int kind, int count, Object[] locals, int depth, Object[] stack) {
    List<Object> own = new ArrayList<>();
    for (int i = 0, slot = 0; i < count && slot < ownSlots; i++) {
      slot += Opcodes.LONG.equals(locals[i]) || Opcodes.DOUBLE.equals(locals[i]) ? 2 : 1;
      own.add(locals[i] instanceof Label ? "new" : locals[i]);
    }
    if (own.stream().anyMatch(type -> !Opcodes.TOP.equals(type))) {
      lines.add("frame " + own + depth);
    }
  }

  @Override
  public void visitEnd() {
    ranges.stream()
        .map(range -> range.getValue() + range.getKey().stream().map(places::get).toList())
        .sorted()
        .forEach(lines::add);
  }
}
