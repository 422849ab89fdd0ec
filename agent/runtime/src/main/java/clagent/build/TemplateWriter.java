package clagent.build;

import static net.bytebuddy.matcher.ElementMatchers.isAnnotatedWith;

import clagent.hotspot.JdkHooks;
import clagent.weave.Advices;
import clagent.weave.StandsFor;
import clagent.weave.Target;
import clagent.weave.Targets;
import clagent.weave.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.field.FieldDescription;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.method.ParameterDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.InstrumentedType;
import net.bytebuddy.dynamic.scaffold.TypeInitializer;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.auxiliary.AuxiliaryType;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import net.bytebuddy.jar.asm.commons.MethodRemapper;
import net.bytebuddy.jar.asm.commons.SimpleRemapper;
import net.bytebuddy.pool.TypePool;

/**
 * Has Byte Buddy advise a stub of each hooked method, and writes these {@link Templates}. Doing so
 * in the traced JVM would load over 400 classes before the program's first.
 */
public final class TemplateWriter implements Opcodes {
  /** Advice names java.clagent.Hook, which no ordinary loader may define: so it is only parsed. */
  private static final ClassFileLocator FILES =
      ClassFileLocator.ForClassLoader.of(TemplateWriter.class.getClassLoader());

  private static final TypePool TYPES = TypePool.Default.of(FILES);

  private TemplateWriter() {}

  /** Takes the folder of the compiled classes. */
  public static void main(String[] args) throws IOException {
    Set<Target> targets = new LinkedHashSet<>(Targets.OF_LOADERS);
    targets.addAll(List.of(Targets.INITIALIZER, Targets.ADDED_INITIALIZER));
    targets.addAll(JdkHooks.ofAnyRelease());

    ClassWriter writer = new ClassWriter(0);
    writer.visit(V17, ACC_PUBLIC, Templates.OWNER, null, "java/lang/Object", null);
    for (Target target : targets) {
      MethodVisitor out =
          writer.visitMethod(access(target), target.template(), target.descriptor(), null, null);
      writeStub(target, advised(target, new MethodRemapper(out, standIns(target.advice()))));
    }
    Files.write(Path.of(args[0], Templates.FILE), writer.toByteArray());
  }

  private static MethodVisitor advised(Target target, MethodVisitor out) {
    TypeDescription enter = TYPES.describe(target.advice().getName()).resolve();
    boolean ownExit =
        !enter.getDeclaredMethods().filter(isAnnotatedWith(Advice.OnMethodExit.class)).isEmpty();
    Advice.WithCustomMapping mapping =
        Advice.withCustomMapping().bind(Advices.At.class, target.point().code());
    Advice advice =
        ownExit
            ? mapping.to(enter, FILES)
            : mapping.to(enter, TYPES.describe(Advices.Exit.class.getName()).resolve(), FILES);

    TypeDescription owner = ownerFor(enter);
    MethodDescription method =
        new MethodDescription.Latent(
            owner,
            new MethodDescription.Token(
                target.name(),
                access(target),
                describe(Type.getReturnType(target.descriptor())),
                Arrays.stream(Type.getArgumentTypes(target.descriptor()))
                    .map(TemplateWriter::describe)
                    .toList()));
    Implementation.Context context =
        Implementation.Context.Disabled.Factory.INSTANCE.make(
            owner,
            new AuxiliaryType.NamingStrategy.Enumerating("unused"),
            TypeInitializer.None.INSTANCE,
            ClassFileVersion.JAVA_V17,
            ClassFileVersion.JAVA_V17,
            Implementation.Context.FrameGeneration.EXPAND);
    return advice.wrap(owner, method, out, context, TYPES, 0, ClassReader.EXPAND_FRAMES);
  }

  /** A class with just the fields that the advice reads. */
  private static TypeDescription ownerFor(TypeDescription advice) {
    InstrumentedType owner =
        InstrumentedType.Default.of(
            Templates.OWNER, describe(Type.getType(Object.class)), ACC_PUBLIC);
    for (MethodDescription method : advice.getDeclaredMethods()) {
      for (ParameterDescription parameter : method.getParameters()) {
        var field = parameter.getDeclaredAnnotations().ofType(Advice.FieldValue.class);
        if (field != null) {
          owner =
              owner.withField(
                  new FieldDescription.Token(
                      field.load().value(), ACC_PRIVATE, parameter.getType().asRawType()));
        }
      }
    }
    return owner;
  }

  /** A call between two frames, which tell the types of the advice's variables around it. */
  private static void writeStub(Target target, MethodVisitor code) {
    Type result = Type.getReturnType(target.descriptor());
    List<Object> locals = new ArrayList<>(target.isStatic() ? List.of() : List.of(Templates.OWNER));
    for (Type parameter : Type.getArgumentTypes(target.descriptor())) {
      locals.add(inFrame(parameter));
    }
    Object[] before = locals.toArray();
    if (target.name().equals("<init>")) {
      before[0] = UNINITIALIZED_THIS;
    }
    Object[] stack = result.getSize() == 0 ? new Object[0] : new Object[] {inFrame(result)};

    code.visitCode();
    code.visitInsn(NOP);
    code.visitFrame(F_NEW, before.length, before, 0, new Object[0]);
    code.visitMethodInsn(
        INVOKESTATIC, Templates.OWNER, Templates.BODY, Type.getMethodDescriptor(result), false);
    code.visitFrame(F_NEW, locals.size(), locals.toArray(), stack.length, stack);
    code.visitInsn(result.getOpcode(IRETURN));
    int withThis = Type.getArgumentsAndReturnSizes(target.descriptor()) >> 2;
    code.visitMaxs(result.getSize(), target.isStatic() ? withThis - 1 : withThis);
    code.visitEnd();
  }

  private static SimpleRemapper standIns(Class<?> advice) {
    Map<String, String> names = new HashMap<>();
    for (Class<?> beside : advice.getNestMembers()) {
      StandsFor real = beside.getAnnotation(StandsFor.class);
      if (real != null) {
        names.put(Type.getInternalName(beside), real.value().replace('.', '/'));
      }
    }
    return new SimpleRemapper(ASM9, names);
  }

  private static TypeDescription.Generic describe(Type type) {
    String name =
        type.getSort() == Type.ARRAY ? type.getDescriptor().replace('/', '.') : type.getClassName();
    return TYPES.describe(name).resolve().asGenericType();
  }

  private static Object inFrame(Type type) {
    return switch (type.getSort()) {
      case Type.OBJECT, Type.ARRAY -> type.getInternalName();
      case Type.LONG -> LONG;
      case Type.DOUBLE -> DOUBLE;
      case Type.FLOAT -> FLOAT;
      default -> INTEGER;
    };
  }

  private static int access(Target target) {
    return target.isStatic() ? ACC_STATIC : 0;
  }
}
