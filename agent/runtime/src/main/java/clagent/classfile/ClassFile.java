package clagent.classfile;

import java.util.Arrays;
import java.util.List;
import net.bytebuddy.jar.asm.Opcodes;

/**
 * What the agent needs of a class file (JVMS 4.1), read without parsing a type description.
 * Malformed bytes give a RuntimeException, in time linear in their length.
 */
public final class ClassFile {
  /** What the code says. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Code(int[] sites, List<String> inlinedConstants) {}

  public static final String TOO_NEW = "newer class-file version ";

  /** Whatever this JVM takes is read: a release may add to the format, but changes none of it. */
  private static final int NEWEST = Math.max(Opcodes.V25, 44 + Runtime.version().feature());

  public final Pool pool;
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
      if (is(method, "<clinit>", "()V")) {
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
    return code(Shift.NONE);
  }

  /** The same, with the initializer's instructions where a splice has put them. */
  public Code code(Shift shift) {
    ClassUses uses = new ClassUses(pool);
    uses.mark(pool.u2(header + 2));
    uses.mark(pool.u2(header + 4));
    uses.markColumn(header + 6, 2, 0);
    CodeScanner scanner = new CodeScanner(pool, uses, pool.u2(header + 2), statics);
    for (int method = 0; method < methods; method++) {
      int code = codeOf(method);
      if (code > 0) {
        Instructions instructions = new Instructions(pool, code);
        scanner.scan(
            methodStarts[method], instructions, method == initializer ? shift : Shift.NONE);
        int handlers = instructions.end();
        uses.markColumn(handlers, 8, 6);
        markAttributes(handlers + 2 + 8 * pool.u2(handlers), uses);
      }
      markAttributes(methodStarts[method] + 6, uses);
    }
    markAttributes(methodStarts[methods], uses);
    return new Code(scanner.sites(), uses.inlined());
  }

  /** The constant that names the superclass; 0 where there is none. */
  public int superclass() {
    return pool.u2(header + 4);
  }

  public boolean implementsOneEndingIn(String suffix) {
    for (int i = 0; i < pool.u2(header + 6); i++) {
      if (pool.endsWith(pool.first(pool.u2(header + 8 + 2 * i)), suffix)) {
        return true;
      }
    }
    return false;
  }

  /** Where the content of that method's Code attribute starts; 0 if there is none. */
  public int codeOf(boolean isStatic, String name, String descriptor) {
    for (int method = 0; method < methods; method++) {
      if (is(method, name, descriptor)) {
        return isStatic == ((pool.u2(methodStarts[method]) & Opcodes.ACC_STATIC) != 0)
            ? codeOf(method)
            : 0;
      }
    }
    return 0;
  }

  public boolean declaresField(String name, String descriptor) {
    int at = header + 10 + 2 * pool.u2(header + 6);
    for (int field = pool.u2(at - 2); field > 0; field--, at = pastMember(at)) {
      if (pool.is(pool.u2(at + 2), name) && pool.is(pool.u2(at + 4), descriptor)) {
        return true;
      }
    }
    return false;
  }

  public int initializerCode() {
    return codeOf(initializer);
  }

  /** Where the count of methods stands. */
  public int methodTable() {
    return methodStarts[0] - 2;
  }

  public int methodsEnd() {
    return methodStarts[methods];
  }

  private boolean is(int method, String name, String descriptor) {
    int at = methodStarts[method];
    return pool.is(pool.u2(at + 2), name) && pool.is(pool.u2(at + 4), descriptor);
  }

  /** Notes a field or method, and returns where the next starts. */
  private int member(int at) {
    if ((pool.u2(at) & Opcodes.ACC_STATIC) != 0) {
      if (staticCount == statics.length) {
        statics = Arrays.copyOf(statics, 2 * staticCount);
      }
      statics[staticCount++] = pool.memberHash(pool.u2(at + 2), pool.u2(at + 4));
    }
    return pastMember(at);
  }

  /** Where the field or method after this one starts. */
  int pastMember(int at) {
    int next = at + 8;
    for (int attribute = pool.u2(at + 6); attribute > 0; attribute--) {
      next += 6 + pool.length(next + 2);
    }
    return next;
  }

  /** Where the content of the method's Code attribute starts, or 0. */
  int codeOf(int method) {
    for (int at = methodStarts[method] + 8; at < methodStarts[method + 1]; ) {
      if (pool.is(pool.u2(at), "Code")) {
        return at + 6;
      }
      at += 6 + pool.length(at + 2);
    }
    return 0;
  }

  private void markAttributes(int table, ClassUses uses) {
    int at = table + 2;
    for (int attribute = pool.u2(table); attribute > 0; attribute--) {
      int length = pool.length(at + 2);
      uses.markAttribute(pool.u2(at), at + 6, length);
      at += 6 + length;
    }
  }
}
