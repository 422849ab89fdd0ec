package clagent.weave;

import clagent.classfile.ClassFile;
import clagent.classfile.Pool;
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

  private final ClassFile file;
  private final List<HookedMethod> methods;
  private final boolean addInitializer;
  private final boolean ofJdk;
  private String owner = "";

  private Weaver(
      ClassVisitor next,
      ClassFile file,
      List<HookedMethod> methods,
      boolean addInitializer,
      boolean ofJdk) {
    super(Opcodes.ASM9, next);
    this.file = file;
    this.methods = methods;
    this.addInitializer = addInitializer;
    this.ofJdk = ofJdk;
  }

  /**
   * Returns the woven class, or null where there is nothing to weave. It throws a RuntimeException
   * for a class that cannot be woven; see {@link #explain}.
   *
   * @param ofJdk for a class of the JDK, its own targets; with none it gets those of any loader
   */
  public static @Nullable Woven weave(
      ClassFile file, @Nullable List<Target> ofJdk, Initializer initializer) {
    List<HookedMethod> methods =
        ofJdk == null || ofJdk.isEmpty()
            ? HookedMethod.ofLoader(file)
            : HookedMethod.among(ofJdk, file);
    boolean onlyInitializer = methods.isEmpty();
    if (initializer != Initializer.LEAVE && file.hasInitializer()) {
      methods.add(HookedMethod.initializerOf(file));
    }
    boolean add = initializer == Initializer.HOOK_OR_ADD && !file.hasInitializer();
    if ((methods.isEmpty() && !add) || isWoven(file)) {
      return null;
    }
    Woven spliced = onlyInitializer && SPLICES ? Splice.weave(file) : null;
    return spliced != null
        ? spliced
        : new Woven(file, rewrite(file, methods, add, ofJdk != null), methods);
  }

  static byte[] rewrite(ClassFile file, List<HookedMethod> methods, boolean add, boolean ofJdk) {
    ClassReader reader = AnyVersion.reader(file.pool.bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(new Weaver(writer, file, methods, add, ofJdk), ClassReader.EXPAND_FRAMES);
    return AnyVersion.restore(writer.toByteArray(), file.pool.bytes);
  }

  /** Loads what only the program's classes need, while there is stack and heap to spare. */
  public static void prepare() {
    TidyReturns.before(new MethodVisitor(Opcodes.ASM9) {}, 0).visitInsn(Opcodes.ACONST_NULL);
  }

  /** Why reading or weaving a class threw this. */
  public static String explain(RuntimeException refusal) {
    if (refusal instanceof MethodTooLargeException method) {
      return "no room in " + method.getMethodName();
    } else if (refusal instanceof ClassTooLargeException) {
      return "no room in the constant pool";
    }
    String message = String.valueOf(refusal.getMessage());
    return message.startsWith("no ") || message.startsWith(ClassFile.TOO_NEW)
        ? message
        : "malformed class file";
  }

  /** Whether these bytes have been through the weaver, as another agent may hand them back. */
  static boolean isWoven(ClassFile file) {
    Pool pool = file.pool;
    for (int index = pool.size() - 1; index > 0; index--) {
      if (pool.tag(index) == Pool.CLASS && pool.is(pool.first(index), Splice.HOOK_NAME)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {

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
              new HookedMethod(Targets.ADDED_INITIALIZER, 0));
      empty.visitCode();
      empty.visitInsn(Opcodes.RETURN);
      empty.visitMaxs(0, 0);
      empty.visitEnd();
    }
    super.visitEnd();
  }

  private MethodVisitor hook(MethodVisitor next, HookedMethod method) {
    MethodVisitor graft = new Graft(next, method, file, owner, ofJdk);
    return ofJdk ? graft : TidyReturns.before(graft, method.freeSlot());
  }
}
