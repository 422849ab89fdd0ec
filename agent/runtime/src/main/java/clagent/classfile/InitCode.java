package clagent.classfile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can run while a class initializes: the uses of classes in its static methods and
 * constructors, its own included. It is kept only until the initializer ends.
 */
public final class InitCode {
  public static final int INITIALIZER = Sites.member("<clinit>", "()V");

  /** Ints per use: class index and flags, class hash, member. */
  static final int USE = 3;

  /** Ints per field: member, hash of its name, index of its name and first letter of its type. */
  static final int FIELD = 3;

  static final int ON_INSTANCE = 1 << 7;

  /** An instruction. A call on an instance runs a method as a static one does, and no more. */
  public record Use(Site site, boolean onInstance) {}

  /** A static field, with the constant that holds its name and the first letter of its type. */
  public record Field(int nameHash, int nameIndex, char type) {}

  /** For each method its member hash and number of uses, then those. */
  private final int[] methods;

  private final int[] fields;

  /** Whether initializing a subtype initializes this type first (JVMS 5.5, step 7). */
  public final boolean precedesSubtypes;

  InitCode(int[] methods, int[] fields, boolean precedesSubtypes) {
    this.methods = methods;
    this.fields = fields;
    this.precedesSubtypes = precedesSubtypes;
  }

  public static InitCode of(ClassFile file) {
    return new InitScanner(file).scan();
  }

  /** The distinct uses in one method, given its member hash; none for one that is not kept. */
  public List<Use> usesIn(int member) {
    List<Use> uses = new ArrayList<>();
    for (int header = 0; header < methods.length; header += 2 + USE * methods[header + 1]) {
      for (int i = 0; methods[header] == member && i < methods[header + 1]; i++) {
        int at = header + 2 + USE * i;
        Site.Op op = Site.Op.ALL[methods[at] & (ON_INSTANCE - 1)];
        Site site = new Site(op, methods[at] >>> 16, methods[at + 1], methods[at + 2]);
        uses.add(new Use(site, (methods[at] & ON_INSTANCE) != 0));
      }
    }
    return uses;
  }

  public @Nullable Field field(int member) {
    return field(0, member);
  }

  public @Nullable Field fieldNamed(String name) {
    return field(1, name.hashCode());
  }

  private @Nullable Field field(int column, int value) {
    for (int at = 0; at < fields.length; at += FIELD) {
      if (fields[at + column] == value) {
        return new Field(fields[at + 1], fields[at + 2] >>> 16, (char) fields[at + 2]);
      }
    }
    return null;
  }
}
