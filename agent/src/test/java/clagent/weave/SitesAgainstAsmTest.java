package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.classfile.ClassFile;
import clagent.classfile.Site;
import clagent.classfile.Site.Op;
import clagent.classfile.Sites;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.FieldVisitor;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Our scanner finds at each bytecode index what ASM's reader does, and nothing in between. */
class SitesAgainstAsmTest implements Opcodes {
  private record Use(Op op, int classHash) {}

  @Example
  void inRealClassesBeforeAndAfterWeaving() {
    int compared = 0;
    for (byte[] bytes : RealClasses.ALL) {
      Woven woven = Weaver.weave(new ClassFile(bytes), null, Weaver.Initializer.HOOK_OR_ADD);
      compared +=
          compare(bytes) + compare(woven.bytes, woven.code().sites(), woven.spliced != null);
    }
    assertThat(compared).isGreaterThan(20_000);
  }

  @Property(seed = "3", tries = 300)
  void afterInstructionsOfEveryLengthAndAlignment(
      @ForAll List<@IntRange(max = 9999) Integer> choices) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(V17, 0, "Random", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "run", "()V", null, null);
    Label start = new Label();
    code.visitLabel(start);
    for (int choice : choices) {
      int n = choice / 10;
      Label[] cases = IntStream.rangeClosed(0, n % 5).mapToObj(i -> start).toArray(Label[]::new);
      switch (choice % 10) {
        case 0 -> code.visitTableSwitchInsn(-n, cases.length - 1 - n, start, cases);
        case 1 ->
            code.visitLookupSwitchInsn(start, IntStream.range(0, cases.length).toArray(), cases);
        case 2 -> code.visitIincInsn(n, n);
        case 3 -> code.visitVarInsn(n % 2 == 0 ? RET : ALOAD, n);
        case 4 -> code.visitIntInsn(n % 2 == 0 ? SIPUSH : BIPUSH, NEW);
        case 5 -> code.visitMultiANewArrayInsn("[[La/\u00e9\u4e16" + n + ";", 2);
        case 6 -> code.visitLdcInsn(n % 2 == 0 ? (Object) (long) n : Type.getObjectType("a/B" + n));
        case 7 -> code.visitJumpInsn(n % 2 == 0 ? JSR : IFNULL, start);
        case 8 -> code.visitMethodInsn(INVOKEINTERFACE, "a/B", "call", "()V", true);
        default -> code.visitInsn(NOP);
      }
      code.visitTypeInsn(NEW, "a/Made" + n);
    }
    code.visitInsn(RETURN);
    code.visitMaxs(0, 0);

    assertThat(compare(writer.toByteArray())).isGreaterThanOrEqualTo(choices.size());
  }

  /** Returns how many sites there were. */
  private static int compare(byte[] bytes) {
    return compare(bytes, new ClassFile(bytes).code().sites(), false);
  }

  private static int compare(byte[] bytes, int[] sites, boolean spliced) {
    Reference reference = new Reference(bytes);
    int self = reference.getClassName().replace('/', '.').hashCode();
    int count = 0;
    for (Reference.Method method : reference.methods.values()) {
      if (spliced) { // The calls of the hook load nothing, and are not scanned.
        method.uses.values().removeIf(use -> use.classHash == "java.clagent.Hook".hashCode());
      }
      Map<Integer, Use> ours = new HashMap<>();
      for (int index = 0; index <= method.last; index++) {
        for (Site site : Sites.at(sites, method.name, method.descriptor, index)) {
          ours.put(index, new Use(site.op(), site.classHash()));
        }
      }
      // Where the pool names the class itself twice, we may keep a needless site, at no harm.
      ours.entrySet()
          .removeIf(
              use -> use.getValue().classHash == self && !method.uses.containsKey(use.getKey()));
      assertThat(ours)
          .as("%s.%s", reference.getClassName(), method.name)
          .containsExactlyInAnyOrderEntriesOf(method.uses);
      count += ours.size();
    }
    return count;
  }

  /** The sites by ASM. */
  private static final class Reference extends ClassReader {
    final Map<String, Method> methods = new HashMap<>();
    private final Set<String> statics = new HashSet<>();
    private int index;

    Reference(byte[] bytes) {
      super(bytes);
      ClassVisitor members =
          new ClassVisitor(ASM9) {
            @Override
            public FieldVisitor visitField(
                int access, String name, String type, String s, Object v) {
              note(access, name + type);
              return null;
            }

            @Override
            public MethodVisitor visitMethod(
                int access, String name, String type, String s, String[] e) {
              note(access, name + type);
              return methods.computeIfAbsent(name + type, key -> new Method(name, type));
            }
          };
      accept(members, SKIP_CODE); // The statics come first.
      accept(members, SKIP_DEBUG);
    }

    private void note(int access, String member) {
      if ((access & ACC_STATIC) != 0) {
        statics.add(member);
      }
    }

    @Override
    protected void readBytecodeInstructionOffset(int offset) {
      index = offset;
    }

    final class Method extends MethodVisitor {
      final Map<Integer, Use> uses = new HashMap<>();
      final String name;
      final String descriptor;
      int last;

      Method(String name, String descriptor) {
        super(ASM9);
        this.name = name;
        this.descriptor = descriptor;
      }

      @Override
      public void visitTypeInsn(int opcode, String type) {
        type(opcode == NEW ? Op.NEW : opcode == ANEWARRAY ? Op.NEW_ARRAY : Op.TYPE_CHECK, type);
      }

      @Override
      public void visitMultiANewArrayInsn(String type, int dimensions) {
        type(Op.NEW_ARRAY, type);
      }

      @Override
      public void visitFieldInsn(int opcode, String owner, String field, String type) {
        if (opcode == GETSTATIC || opcode == PUTSTATIC) {
          member(opcode == GETSTATIC ? Op.GET_STATIC : Op.PUT_STATIC, owner, field + type);
        }
      }

      @Override
      public void visitMethodInsn(int opcode, String owner, String called, String type, boolean i) {
        if (opcode == INVOKESTATIC) {
          member(Op.INVOKE_STATIC, owner, called + type);
        } else if (opcode != INVOKEINTERFACE && called.equals("loadClass")) {
          add(Op.LOAD_CLASS, owner);
        }
      }

      @Override
      public void visitInvokeDynamicInsn(String called, String type, Handle how, Object... with) {
        add(Op.LINK, "");
      }

      @Override
      public void visitLdcInsn(Object constant) {
        if (constant instanceof Type type && type.getSort() != Type.METHOD) {
          type(Op.CLASS_LITERAL, type.getInternalName());
        } else if (!(constant instanceof Number || constant instanceof String)) {
          add(Op.LINK, "");
        }
      }

      @Override
      public void visitMaxs(int stack, int locals) {
        last = index;
      }

      private void type(Op op, String type) {
        if (!type.equals(getClassName())) {
          add(op, type);
        }
      }

      private void member(Op op, String owner, String member) {
        if (!owner.equals(getClassName()) || !statics.contains(member)) {
          add(op, owner);
        }
      }

      private void add(Op op, String type) {
        String element = type.replaceFirst("^\\[+.(.*?);?$", "$1");
        uses.put(index, new Use(op, element.replace('/', '.').hashCode()));
      }
    }
  }
}
