package clagent.jars;

import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** What ServiceLoader asks of a class: its supertypes, and whether anyone can construct it. */
final class ClassOutline extends ClassVisitor {
  private static final int TELLING =
      Opcodes.ACC_PUBLIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_DEPRECATED;

  /** The internal names of the direct ones. */
  final List<String> supertypes = new ArrayList<>();

  private boolean offered;
  private boolean constructible;

  private ClassOutline() {
    super(Opcodes.ASM9);
  }

  static ClassOutline of(byte[] classFile) {
    try {
      ClassOutline outline = new ClassOutline();
      new ClassReader(classFile).accept(outline, ClassReader.SKIP_CODE);
      return outline;
    } catch (RuntimeException malformed) {
      return new ClassOutline();
    }
  }

  /**
   * Whether it is public, concrete and not deprecated, with a public constructor of no arguments.
   */
  boolean couldBeProvider() {
    return offered && constructible;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      String signature,
      @Nullable String parent,
      String[] interfaces) {
    offered = (access & TELLING) == Opcodes.ACC_PUBLIC;
    supertypes.addAll(List.of(interfaces));
    if (parent != null) {
      supertypes.add(parent);
    }
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    constructible |=
        name.equals("<init>") && descriptor.equals("()V") && (access & Opcodes.ACC_PUBLIC) != 0;
    return null;
  }
}
