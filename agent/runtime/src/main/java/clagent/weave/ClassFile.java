package clagent.weave;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * What the agent needs of a class file (JVMS 4.1), read without parsing a type description.
 * Malformed bytes give a RuntimeException, in time linear in their length.
 */
public final class ClassFile {
  /** A method to hook, with the first local variable slot that it leaves free. */
  record Hooked(Target target, int freeSlot) {}

  /** What the code says. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Code(int[] sites, List<String> inlinedConstants) {}

  static final String TOO_NEW = "newer class-file version ";

  /** Whatever this JVM takes is read: a release may add to the format, but changes none of it. */
  private static final int NEWEST = Math.max(Opcodes.V25, 44 + Runtime.version().feature());

  final Pool pool;
  final int header;
  private final int methods;

  /** Where each method starts, and then where the class's attributes do. */
  final int[] methodStarts;

  private int[] statics = new int[8];
  private int staticCount;
  private int initializer = -1;

  public ClassFile(byte[] bytes) {
    pool = new Pool(bytes);
    if (pool.u2(6) > NEWEST) {
      throw new IllegalArgumentException(TOO_NEW + pool.u2(6) + "." + pool.u2(4));
    }
    header = pool.end;
    int at = header + 8 + 2 * pool.u2(header + 6);
    int fields = pool.u2(at);
    at += 2;
    for (int field = 0; field < fields; field++) {
      at = member(at);
    }
    methods = pool.u2(at);
    at += 2;
    methodStarts = new int[methods + 1];
    for (int method = 0; method < methods; method++) {
      methodStarts[method] = at;
      if (is(method, Targets.INITIALIZER)) {
        initializer = method;
      }
      at = member(at);
    }
    methodStarts[methods] = at;
    statics = Arrays.copyOf(statics, staticCount);
    Arrays.sort(statics);
  }

  public String name() {
    return pool.className(pool.u2(header + 2));
  }

  public int size() {
    return pool.bytes.length;
  }

  public boolean hasInitializer() {
    return initializer >= 0;
  }

  /** The sorted hashes of the static fields and methods, as a {@link Site} has them. */
  public int[] statics() {
    return statics;
  }

  /** The hashes of the names of the direct supertypes. */
  public int[] supertypes() {
    int superclass = pool.u2(header + 4);
    int[] hashes = new int[1 + pool.u2(header + 6)];
    hashes[0] = superclass == 0 ? 0 : pool.classHash(superclass);
    for (int i = 1; i < hashes.length; i++) {
      hashes[i] = pool.classHash(pool.u2(header + 6 + 2 * i));
    }
    return hashes;
  }

  public Code code() {
    return code(null);
  }

  /** The same, with the initializer's instructions where a splice has put them. */
  Code code(@Nullable PlainCode spliced) {
    ClassUses uses = new ClassUses(pool);
    uses.mark(pool.u2(header + 2));
    uses.mark(pool.u2(header + 4));
    uses.markColumn(header + 6, 2, 0);
    CodeScanner scanner = new CodeScanner(pool, uses, pool.u2(header + 2), statics);
    for (int method = 0; method < methods; method++) {
      int code = codeOf(method);
      if (code > 0) {
        int length = length(code + 4);
        scanner.scan(
            methodStarts[method], code + 8, length, method == initializer ? spliced : null);
        int handlers = code + 8 + length;
        uses.markColumn(handlers, 8, 6);
        markAttributes(handlers + 2 + 8 * pool.u2(handlers), uses);
      }
      markAttributes(methodStarts[method] + 6, uses);
    }
    markAttributes(methodStarts[methods], uses);
    return new Code(scanner.sites(), uses.inlined());
  }

  /** Whether these bytes have been through the weaver, as another agent may hand them back. */
  boolean isWoven() {
    for (int index = pool.size() - 1; index > 0; index--) {
      if (pool.tag(index) == Pool.CLASS && pool.is(pool.first(index), Splice.HOOK_NAME)) {
        return true;
      }
    }
    return false;
  }

  /** Whether this may be a ClassLoader: all that can be said before its superclass is loaded. */
  boolean mayBeLoader() {
    int superclass = pool.u2(header + 4);
    return superclass != 0 && !pool.is(pool.first(superclass), "java/lang/Object");
  }

  /**
   * Whether a close method here may be a loader's only one: the superclass is named like a loader,
   * or is the program's own and this class is the one to make it closeable.
   */
  boolean mayCloseLoader() {
    int superclass = pool.first(pool.u2(header + 4));
    boolean closeable = false;
    for (int i = 0; i < pool.u2(header + 6); i++) {
      closeable |= pool.endsWith(pool.first(pool.u2(header + 8 + 2 * i)), "Closeable");
    }
    return pool.endsWith(superclass, "Loader")
        || (closeable && !pool.startsWith(superclass, "java"));
  }

  /** The methods with code that match a target in name, descriptor and being static. */
  List<Hooked> find(List<Target> targets) {
    List<Hooked> found = new ArrayList<>(0);
    for (int method = 0; method < methods; method++) {
      boolean isStatic = (pool.u2(methodStarts[method]) & Opcodes.ACC_STATIC) != 0;
      for (int i = 0; i < targets.size(); i++) {
        if (isStatic == targets.get(i).isStatic()
            && is(method, targets.get(i))
            && codeOf(method) > 0) {
          found.add(new Hooked(targets.get(i), pool.u2(codeOf(method) + 2)));
        }
      }
    }
    return found;
  }

  Hooked initializer() {
    return new Hooked(Targets.INITIALIZER, pool.u2(initializerCode() + 2));
  }

  int initializerCode() {
    return codeOf(initializer);
  }

  /** Where the count of methods stands. */
  int methodTable() {
    return methodStarts[0] - 2;
  }

  int methodsEnd() {
    return methodStarts[methods];
  }

  private boolean is(int method, Target target) {
    int at = methodStarts[method];
    return pool.is(pool.u2(at + 2), target.name()) && pool.is(pool.u2(at + 4), target.descriptor());
  }

  /** Notes a field or method, and returns where the next starts. */
  private int member(int at) {
    if ((pool.u2(at) & Opcodes.ACC_STATIC) != 0) {
      if (staticCount == statics.length) {
        statics = Arrays.copyOf(statics, 2 * staticCount);
      }
      statics[staticCount++] = pool.memberHash(pool.u2(at + 2), pool.u2(at + 4));
    }
    int next = at + 8;
    for (int attribute = pool.u2(at + 6); attribute > 0; attribute--) {
      next += 6 + length(next + 2);
    }
    return next;
  }

  /** Where the content of the method's Code attribute starts, or 0. */
  int codeOf(int method) {
    for (int at = methodStarts[method] + 8; at < methodStarts[method + 1]; ) {
      if (pool.is(pool.u2(at), "Code")) {
        return at + 6;
      }
      at += 6 + length(at + 2);
    }
    return 0;
  }

  private void markAttributes(int table, ClassUses uses) {
    int at = table + 2;
    for (int attribute = pool.u2(table); attribute > 0; attribute--) {
      int length = length(at + 2);
      uses.markAttribute(pool.u2(at), at + 6, length);
      at += 6 + length;
    }
  }

  int length(int at) {
    int length = pool.u4(at);
    if (length < 0 || length > pool.bytes.length - at - 4) {
      throw new IllegalArgumentException("a length runs past the end of the file");
    }
    return length;
  }
}
