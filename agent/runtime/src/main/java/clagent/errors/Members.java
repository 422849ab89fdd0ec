package clagent.errors;

import clagent.weave.AnyVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.FieldVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/** The methods and fields of a class file, written as the JVM's messages write them. */
final class Members extends ClassVisitor {
  private static final int MAX_NEAREST = 3;

  /** Such as "int size(java.lang.String)" and "int count". */
  final List<String> declared = new ArrayList<>();

  final List<String> supertypes = new ArrayList<>();

  String className = "";

  private Members() {
    super(Opcodes.ASM9);
  }

  /** Empty where the bytes are missing or malformed. */
  static Members of(byte @Nullable [] bytes) {
    Members members = new Members();
    try {
      if (bytes != null) {
        new ClassReader(AnyVersion.readable(bytes)).accept(members, ClassReader.SKIP_CODE);
      }
      return members;
    } catch (RuntimeException malformed) {
      return new Members();
    }
  }

  static String nameOf(String member) {
    int open = member.indexOf('(');
    String head = open < 0 ? member : member.substring(0, open);
    return head.substring(head.lastIndexOf(' ') + 1);
  }

  static String field(String name, String descriptor) {
    return Type.getType(descriptor).getClassName() + " " + name;
  }

  /** Those of the same name; failing that, those whose name is mostly the same. */
  static List<String> nearest(String wanted, List<String> among) {
    String name = nameOf(wanted);
    List<String> best = new ArrayList<>();
    int bestScore = 0;
    for (String member : among) {
      String other = nameOf(member);
      int shared = likeness(name, other);
      boolean near =
          member.contains("(") == wanted.contains("(")
              && shared * 3 >= Math.max(name.length(), other.length()) * 2;
      int score = other.equals(name) ? 1000 * name.length() + likeness(wanted, member) : shared;
      if (near && !member.equals(wanted) && !best.contains(member) && score >= bestScore) {
        if (score > bestScore) {
          best.clear();
        }
        bestScore = score;
        best.add(member);
      }
    }
    return best.subList(0, Math.min(best.size(), MAX_NEAREST));
  }

  /** How many characters two texts share at their start and their end. */
  private static int likeness(String one, String other) {
    int most = Math.min(one.length(), other.length());
    int head = 0;
    while (head < most && one.charAt(head) == other.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && one.charAt(one.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
      tail++;
    }
    return head + tail;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      String signature,
      @Nullable String parent,
      String[] interfaces) {
    className = name.replace('/', '.');
    if (parent != null && !parent.equals("java/lang/Object")) {
      supertypes.add(parent.replace('/', '.'));
    }
    for (String implemented : interfaces) {
      supertypes.add(implemented.replace('/', '.'));
    }
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access, String name, String descriptor, String signature, Object value) {
    declared.add(field(name, descriptor));
    return null;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] thrown) {
    StringJoiner method =
        new StringJoiner(
            ", ", Type.getReturnType(descriptor).getClassName() + " " + name + "(", ")");
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      method.add(parameter.getClassName());
    }
    declared.add(method.toString());
    return null;
  }
}
