package clagent.weave;

import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassTooLargeException;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodTooLargeException;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** Puts the hooks into one class. Every other method, and the constant pool, is copied as bytes. */
public final class Weaver extends ClassVisitor {
  /** What to do about the static initializer. */
  public enum Initializer {
    LEAVE,
    HOOK,
    HOOK_OR_ADD
  }

  /** Only the benchmarks turn it off, to show what it gains. */
  private static final boolean SPLICES = !Boolean.getBoolean("clagent.nosplice");

  private final List<ClassFile.Hooked> methods;
  private final boolean addInitializer;
  private final boolean ofJdk;
  private String owner = "";
  private int version;

  private Weaver(
      ClassVisitor next, List<ClassFile.Hooked> methods, boolean addInitializer, boolean ofJdk) {
    super(Opcodes.ASM9, next);
    this.methods = methods;
    this.addInitializer = addInitializer;
    this.ofJdk = ofJdk;
  }

  /**
   * Returns the woven class, or null where there is nothing to weave. It throws a RuntimeException
   * for a class that cannot be woven; see {@link #explain}.
   *
   * @param jdkName the internal name, for a class of the JDK
   */
  public static @Nullable Woven weave(
      ClassFile file, @Nullable String jdkName, Initializer initializer) {
    List<Target> own = jdkName == null ? null : JdkHooks.of(jdkName);
    List<ClassFile.Hooked> methods =
        own == null || own.isEmpty() ? loaderMethods(file) : file.find(own);
    boolean onlyInitializer = methods.isEmpty();
    if (initializer != Initializer.LEAVE && file.hasInitializer()) {
      methods.add(file.initializer());
    }
    boolean add = initializer == Initializer.HOOK_OR_ADD && !file.hasInitializer();
    if ((methods.isEmpty() && !add) || file.isWoven()) {
      return null;
    }
    Woven spliced = onlyInitializer && SPLICES ? Splice.weave(file) : null;
    return spliced != null
        ? spliced
        : new Woven(file, rewrite(file, methods, add, jdkName != null), null);
  }

  static byte[] rewrite(
      ClassFile file, List<ClassFile.Hooked> methods, boolean add, boolean ofJdk) {
    ClassReader reader = AnyVersion.reader(file.pool.bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new Weaver(writer, methods, add, ofJdk), ClassReader.EXPAND_FRAMES);
    return AnyVersion.restore(writer.toByteArray(), file.pool.bytes);
  }

  /** Why reading or weaving a class threw this. */
  public static String explain(RuntimeException refusal) {
    if (refusal instanceof MethodTooLargeException method) {
      return "no room in " + method.getMethodName();
    } else if (refusal instanceof ClassTooLargeException) {
      return "no room in the constant pool";
    }
    String message = String.valueOf(refusal.getMessage());
    return message.startsWith("no room") || message.startsWith(ClassFile.TOO_NEW)
        ? message
        : "malformed class file";
  }

  private static List<ClassFile.Hooked> loaderMethods(ClassFile file) {
    List<ClassFile.Hooked> methods = file.find(file.mayBeLoader() ? Targets.OF_LOADERS : List.of());
    if (methods.size() == 1
        && methods.get(0).target().point() == Point.LOADER_CLOSED
        && !file.mayCloseLoader()) {
      methods.clear(); // Just something closeable.
    }
    return methods;
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    this.version = version;
    this.owner = name;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
    for (int i = 0; i < methods.size(); i++) {
      Target target = methods.get(i).target();
      if (target.name().equals(name) && target.descriptor().equals(descriptor)) {
        return hook(next, methods.get(i));
      }
    }
    return next;
  }

  @Override
  public void visitEnd() {
    if (addInitializer) {
      MethodVisitor empty =
          hook(
              super.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null),
              new ClassFile.Hooked(Targets.ADDED_INITIALIZER, 0));
      empty.visitCode();
      empty.visitInsn(Opcodes.RETURN);
      empty.visitMaxs(0, 0);
      empty.visitEnd();
    }
    super.visitEnd();
  }

  private MethodVisitor hook(MethodVisitor next, ClassFile.Hooked method) {
    MethodVisitor graft = new Graft(next, method, owner, version, ofJdk);
    return ofJdk ? graft : TidyReturns.before(graft, method.freeSlot());
  }
}
