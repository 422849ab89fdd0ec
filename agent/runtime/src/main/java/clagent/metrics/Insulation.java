package clagent.metrics;

import java.util.Set;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a library class off from the program's logging and settings. No library here has a switch
 * for that: one logger would start the LogManager before a server can install its own, and one
 * io.prometheus property meant for the program would configure, or stop, our endpoint.
 */
final class Insulation extends MethodVisitor {
  private static final String SETTINGS = "clagent/metrics/serve/Settings";

  /** Calls that go to the method of the same name in Settings. */
  private static final Set<String> REDIRECTED =
      Set.of(
          "java/lang/System.getProperties",
          "java/lang/System.getProperty",
          "java/lang/System.setProperty",
          "java/lang/System.getenv",
          "java/lang/Boolean.getBoolean",
          "java/lang/Integer.getInteger",
          "java/lang/Long.getLong",
          "java/lang/ClassLoader.getSystemClassLoader");

  private static final String STAND_INS = "clagent/metrics/serve/StandIns";

  /** Calls that go to the method of the same name in StandIns. */
  private static final Set<String> REPLACED =
      Set.of(
          "java/util/Arrays.sort([Ljava/lang/Object;)V",
          "java/util/Timer.schedule(Ljava/util/TimerTask;JJ)V",
          "java/util/List.sort(Ljava/util/Comparator;)V",
          "java/time/format/DateTimeFormatter.format"
              + "(Ljava/time/temporal/TemporalAccessor;)Ljava/lang/String;");

  /** Calls, or whole classes' calls, that do nothing and give null or false. */
  private static final Set<String> ERASED =
      Set.of(
          "java/lang/System.getLogger",
          "java/lang/System$Logger",
          "java/util/logging/Logger",
          "java/time/format/DateTimeFormatter",
          "java/time/ZoneId.of",
          "java/util/Timer",
          "io/micrometer/common/util/internal/logging/InternalLoggerFactory",
          "io/micrometer/common/util/internal/logging/InternalLogger",
          // The jar leaves out protobuf's 2 MB. A scraper that prefers it must get text, not a 500.
          "io/prometheus/metrics/expositionformats/PrometheusProtobufWriter.accepts");

  private Insulation(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  static byte[] apply(byte[] original) {
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            return new Insulation(
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        },
        0);
    return writer.toByteArray();
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    String method = owner + '.' + name;
    if (method.equals("java/lang/Thread.<init>") && descriptor.endsWith("Z)V")) {
      // From JDK 19 on, a thread that inherits no thread locals gets the program's context loader.
      super.visitInsn(Opcodes.POP);
      super.visitInsn(Opcodes.ICONST_1);
    } else if (method.equals("java/net/URI.<init>") && descriptor.equals("(Ljava/lang/String;)V")) {
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          STAND_INS,
          "target",
          "(Ljava/lang/String;)Ljava/lang/String;",
          false);
    }
    if (REPLACED.contains(method + descriptor)) {
      String receiver = opcode == Opcodes.INVOKESTATIC ? "(" : "(L" + owner + ";";
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, STAND_INS, name, receiver + descriptor.substring(1), false);
    } else if (ERASED.contains(owner) || ERASED.contains(method)) {
      erase(opcode, descriptor);
    } else {
      String target = REDIRECTED.contains(method) ? SETTINGS : owner;
      super.visitMethodInsn(opcode, target, name, descriptor, isInterface);
    }
  }

  /** The levels go with the loggers: a run-time image need not have java.logging. */
  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    if (owner.equals("java/util/logging/Level")) {
      super.visitInsn(Opcodes.ACONST_NULL);
    } else {
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    if (opcode == Opcodes.NEW && ERASED.contains(type)) {
      super.visitInsn(Opcodes.ACONST_NULL);
    } else {
      super.visitTypeInsn(opcode, type);
    }
  }

  /** The JDK server's name for its thread would pass for the program's in a dump. */
  @Override
  public void visitLdcInsn(Object value) {
    super.visitLdcInsn(value.equals("HTTP-Dispatcher") ? "cl-agent metrics dispatcher" : value);
  }

  private void erase(int opcode, String descriptor) {
    Type[] arguments = Type.getArgumentTypes(descriptor);
    for (int i = arguments.length - 1; i >= 0; i--) {
      super.visitInsn(arguments[i].getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
    }
    if (opcode != Opcodes.INVOKESTATIC) {
      super.visitInsn(Opcodes.POP);
    }
    int result = Type.getReturnType(descriptor).getSort();
    if (result != Type.VOID) {
      super.visitInsn(result == Type.BOOLEAN ? Opcodes.ICONST_0 : Opcodes.ACONST_NULL);
    }
  }
}
