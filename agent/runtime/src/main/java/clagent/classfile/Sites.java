package clagent.classfile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The sites of one class, packed: all that is kept of its code, so that a stack frame's bytecode
 * index can be turned back into an instruction.
 *
 * <p>Each method that has sites is the hash of its name and descriptor and their number, then three
 * ints for each.
 */
public final class Sites {
  private static final int OP_BITS = 4;

  private Sites() {}

  /**
   * The sites at this bytecode index of a method: one at most, unless two methods' hashes clash.
   */
  public static List<Site> at(int[] sites, String method, String descriptor, int bytecodeIndex) {
    List<Site> found = new ArrayList<>(1);
    int name = member(method, descriptor);
    for (int header = 0; header < sites.length; header += 2 + 3 * sites[header + 1]) {
      if (sites[header] == name) {
        int at = search(sites, header + 2, sites[header + 1], bytecodeIndex);
        if (at >= 0) {
          found.add(unpack(sites, at));
        }
      }
    }
    return found;
  }

  /** All the sites of a method, given its {@link #member} hash. */
  public static List<Site> in(int[] sites, int method) {
    List<Site> found = new ArrayList<>();
    for (int header = 0; header < sites.length; header += 2 + 3 * sites[header + 1]) {
      for (int i = 0; sites[header] == method && i < sites[header + 1]; i++) {
        found.add(unpack(sites, header + 2 + 3 * i));
      }
    }
    return found;
  }

  public static int member(String name, String descriptor) {
    return member(name.hashCode(), descriptor.replace('/', '.').hashCode());
  }

  private static Site unpack(int[] sites, int at) {
    Site.Op op = Site.Op.ALL[sites[at + 2] & ((1 << OP_BITS) - 1)];
    return new Site(op, sites[at] & 0xFFFF, sites[at + 1], sites[at + 2] >>> OP_BITS);
  }

  private static int search(int[] sites, int first, int count, int bytecodeIndex) {
    int low = 0;
    int high = count - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int index = sites[first + 3 * middle] >>> 16;
      if (index == bytecodeIndex) {
        return first + 3 * middle;
      } else if (index < bytecodeIndex) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }

  static int member(int nameHash, int descriptorHash) {
    return ((nameHash * 0x9E3779B1 + descriptorHash) * 0x9E3779B1) >>> OP_BITS;
  }

  /** Packs sites, method by method and in the order of their indexes. */
  static final class Builder {
    private static final int[] EMPTY = {};

    private int[] packed = new int[64];
    private int size;
    private int header;

    void beginMethod() {
      header = size;
    }

    @SuppressWarnings("EnumOrdinal") // Packed and unpacked here.
    void add(int bytecodeIndex, Site.Op op, int classIndex, int classHash, int member) {
      if (size + 5 > packed.length) {
        packed = Arrays.copyOf(packed, size * 2);
      }
      if (size == header) {
        size += 2;
      }
      packed[size++] = bytecodeIndex << 16 | classIndex;
      packed[size++] = classHash;
      packed[size++] = member << OP_BITS | op.ordinal();
    }

    void endMethod(Pool pool, int method) {
      if (size > header) {
        packed[header] = pool.memberHash(pool.u2(method + 2), pool.u2(method + 4));
        packed[header + 1] = (size - header - 2) / 3;
      }
    }

    int[] build() {
      return size == 0 ? EMPTY : Arrays.copyOf(packed, size);
    }
  }
}
