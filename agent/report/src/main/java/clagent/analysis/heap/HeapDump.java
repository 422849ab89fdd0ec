package clagent.analysis.heap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import clagent.analysis.heap.HeapClass.Field;
import java.io.Closeable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a dump, numbered from 0; {@link HeapDumpReader} fills it. Reading a field of
 * {@link #NONE}, or one that the object lacks, gives nothing, so that reads can be chained.
 */
public final class HeapDump implements Closeable {
  /** Null, or an object that the dump leaves out. */
  public static final int NONE = RecordIndex.ABSENT;

  /** In the index, an object's type is its class's number; a class's is its own, inverted. */
  static final int PRIMITIVE_ARRAY = Integer.MIN_VALUE;

  private static final int LONGEST_TEXT = 4096;

  final RecordIndex index = new RecordIndex();
  final List<HeapClass> classes = new ArrayList<>();
  final List<Root> roots = new ArrayList<>();
  final MappedFile file;
  private final int idSize;
  private final long time;

  HeapDump(MappedFile file, int idSize, long time) {
    this.file = file;
    this.idSize = idSize;
    this.time = time;
  }

  /** When it was taken, in nanoseconds since the epoch. */
  public long time() {
    return time;
  }

  /** How many objects it has. */
  public int size() {
    return index.size();
  }

  public List<HeapClass> classes() {
    return classes;
  }

  public List<Root> roots() {
    return roots;
  }

  /** The class of an instance or of an array of references; null for any other object. */
  public @Nullable HeapClass classOf(int object) {
    int type = object == NONE ? PRIMITIVE_ARRAY : index.type(object);
    return type < 0 ? null : classes.get(type);
  }

  /** The class that a {@code Class} object stands for; null for any other object. */
  public @Nullable HeapClass asClass(int object) {
    int type = object == NONE ? PRIMITIVE_ARRAY : index.type(object);
    return type >= 0 || type == PRIMITIVE_ARRAY ? null : classes.get(~type);
  }

  public boolean isInstance(int object, String className) {
    HeapClass type = classOf(object);
    return type != null && type.is(className);
  }

  public int length(int array) {
    return file.getInt(index.position(array) - idSize - Integer.BYTES);
  }

  public int element(int array, int at) {
    return objectAt(index.position(array) + (long) at * idSize);
  }

  public int get(int object, Field field) {
    return objectAt(index.position(object) + field.offset());
  }

  /** Follows one field after another. */
  public int get(int object, String... fieldNames) {
    int reached = object;
    for (String name : fieldNames) {
      Field field = field(reached, name);
      reached = field == null || !field.reference() ? NONE : get(reached, field);
    }
    return reached;
  }

  public boolean isTrue(int object, String fieldName) {
    Field field = field(object, fieldName);
    return field != null
        && !field.reference()
        && file.getByte(index.position(object) + field.offset()) != 0;
  }

  public long getLong(int object, String fieldName) {
    Field field = field(object, fieldName);
    return field == null ? 0 : file.getLong(index.position(object) + field.offset());
  }

  /** The start of a string. It is for names: a report never shows the program's data. */
  public @Nullable String text(int string) {
    int value = get(string, "value");
    if (value == NONE || index.type(value) != PRIMITIVE_ARRAY) {
      return null;
    }
    long start = index.position(value);
    int length = Math.min(file.getInt(start - 1 - Integer.BYTES), LONGEST_TEXT);
    if (field(string, "coder") == null) {
      // Up to Java 8 a string holds chars, which a dump has in big-endian order.
      return ByteBuffer.wrap(file.getBytes(start, 2 * length)).asCharBuffer().toString();
    }
    return new String(
        file.getBytes(start, length), isTrue(string, "coder") ? UTF_16LE : ISO_8859_1);
  }

  private @Nullable Field field(int object, String name) {
    HeapClass type = classOf(object);
    return type == null ? null : type.field(name);
  }

  private int objectAt(long position) {
    return index.find(idSize == Long.BYTES ? file.getLong(position) : file.getInt(position));
  }

  @Override
  public void close() {
    index.close();
    file.close();
  }
}
