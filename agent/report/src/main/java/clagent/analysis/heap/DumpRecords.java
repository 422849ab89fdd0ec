package clagent.analysis.heap;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.analysis.heap.HeapClass.Field;
import clagent.analysis.heap.HeapClass.Static;
import clagent.analysis.heap.Root.Reason;
import java.io.Closeable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import shark.GcRoot;
import shark.HprofRecord.HeapDumpRecord.ObjectRecord.ClassDumpRecord;
import shark.HprofRecord.LoadClassRecord;
import shark.HprofRecord.StackFrameRecord;
import shark.HprofRecordReader;
import shark.HprofRecordTag;
import shark.OnHprofRecordTagListener;
import shark.PrimitiveType;
import shark.ValueHolder.ReferenceHolder;

/** Takes a dump's records as they stream by, and at the end joins those that name each other. */
final class DumpRecords implements OnHprofRecordTagListener, Closeable {
  static final Set<HprofRecordTag> TAGS =
      EnumSet.of(
          HprofRecordTag.STRING_IN_UTF8,
          HprofRecordTag.LOAD_CLASS,
          HprofRecordTag.STACK_FRAME,
          HprofRecordTag.STACK_TRACE,
          HprofRecordTag.CLASS_DUMP,
          HprofRecordTag.INSTANCE_DUMP,
          HprofRecordTag.OBJECT_ARRAY_DUMP,
          HprofRecordTag.PRIMITIVE_ARRAY_DUMP,
          HprofRecordTag.ROOT_STICKY_CLASS,
          HprofRecordTag.ROOT_THREAD_OBJECT,
          HprofRecordTag.ROOT_JAVA_FRAME,
          HprofRecordTag.ROOT_JNI_LOCAL,
          HprofRecordTag.ROOT_JNI_GLOBAL,
          HprofRecordTag.ROOT_MONITOR_USED,
          HprofRecordTag.ROOT_UNKNOWN,
          HprofRecordTag.HEAP_DUMP_END);

  /** The JVM's limit on a name (JVMS 4.4.7). */
  private static final int LONGEST_SYMBOL = 0xffff;

  /** Far beyond any real hierarchy; it keeps a damaged dump from making a loop. */
  private static final int MAX_SUPERCLASSES = 1000;

  private record Local(long id, int threadSerial, int frame) {}

  private final HeapDump dump;
  private final int idSize;
  private final RecordIndex symbols = new RecordIndex();
  private final Map<Long, String> decoded = new HashMap<>();
  private final Map<Long, HeapClass> classes = new HashMap<>();
  private final Map<Integer, LoadClassRecord> loaded = new HashMap<>();
  private final Map<HeapClass, ClassDumpRecord> described = new LinkedHashMap<>();
  private final Map<Long, StackFrameRecord> frames = new HashMap<>();
  private final Map<Integer, long[]> stacks = new HashMap<>();
  private final Map<Integer, GcRoot.ThreadObject> threads = new LinkedHashMap<>();
  private final List<Local> locals = new ArrayList<>();
  private final List<GcRoot> globals = new ArrayList<>();
  private final int[] valueSizes = new int[PrimitiveType.LONG.getHprofType() + 1];
  private boolean ended;

  DumpRecords(HeapDump dump, int idSize) {
    this.dump = dump;
    this.idSize = idSize;
    valueSizes[PrimitiveType.REFERENCE_HPROF_TYPE] = idSize;
    for (PrimitiveType type : PrimitiveType.values()) {
      valueSizes[type.getHprofType()] = type.getByteSize();
    }
  }

  @Override
  public void onHprofRecord(HprofRecordTag tag, long length, HprofRecordReader in) {
    switch (tag) {
      case INSTANCE_DUMP, OBJECT_ARRAY_DUMP, PRIMITIVE_ARRAY_DUMP -> object(tag, in);
      case STRING_IN_UTF8 -> {
        symbols.add(
            in.readId(), in.getBytesRead(), (int) Math.min(length - idSize, LONGEST_SYMBOL));
        in.skip(length - idSize);
      }
      case LOAD_CLASS -> {
        LoadClassRecord load = in.readLoadClassRecord();
        loaded.put(load.getClassSerialNumber(), load);
      }
      case CLASS_DUMP -> {
        ClassDumpRecord description = in.readClassDumpRecord();
        HeapClass type = classWithId(description.getId());
        if (described.putIfAbsent(type, description) == null) {
          type.object = dump.index.size();
          dump.index.add(description.getId(), 0, ~type.number());
        }
      }
      case STACK_FRAME -> {
        StackFrameRecord frame = in.readStackFrameRecord();
        frames.put(frame.getId(), frame);
      }
      case STACK_TRACE -> {
        var stack = in.readStackTraceRecord();
        stacks.put(stack.getThreadSerialNumber(), stack.getStackFrameIds());
      }
      case ROOT_THREAD_OBJECT -> {
        GcRoot.ThreadObject thread = in.readThreadObjectGcRootRecord();
        threads.put(thread.getThreadSerialNumber(), thread);
      }
      case ROOT_JAVA_FRAME, ROOT_JNI_LOCAL ->
          locals.add(new Local(in.readId(), in.readInt(), in.readInt()));
      case ROOT_STICKY_CLASS -> globals.add(in.readStickyClassGcRootRecord());
      case ROOT_JNI_GLOBAL -> globals.add(in.readJniGlobalGcRootRecord());
      case ROOT_MONITOR_USED -> globals.add(in.readMonitorUsedGcRootRecord());
      case ROOT_UNKNOWN -> globals.add(in.readUnknownGcRootRecord());
      case HEAP_DUMP_END -> ended = true;
      default -> throw new IllegalStateException("not asked for: " + tag);
    }
  }

  /** Notes where its values lie. Shark's records would copy them, and it skips with an int. */
  private void object(HprofRecordTag tag, HprofRecordReader in) {
    long id = in.readId();
    in.readInt();
    int type;
    long bytes;
    if (tag == HprofRecordTag.INSTANCE_DUMP) {
      type = classWithId(in.readId()).number();
      bytes = in.readUnsignedInt();
    } else if (tag == HprofRecordTag.OBJECT_ARRAY_DUMP) {
      bytes = in.readUnsignedInt() * idSize;
      type = classWithId(in.readId()).number();
    } else {
      bytes = in.readUnsignedInt() * valueSizes[in.readUnsignedByte()];
      type = HeapDump.PRIMITIVE_ARRAY;
    }
    dump.index.add(id, in.getBytesRead(), type);
    in.skip(bytes);
  }

  private HeapClass classWithId(long id) {
    HeapClass type = classes.get(id);
    if (type == null) {
      type = new HeapClass(dump.classes.size());
      classes.put(id, type);
      dump.classes.add(type);
    }
    return type;
  }

  boolean ended() {
    return ended;
  }

  void resolve() {
    symbols.seal();
    dump.index.seal();
    for (LoadClassRecord load : loaded.values()) {
      classWithId(load.getId()).name = HeapClass.sourceName(symbol(load.getClassNameStringId()));
    }
    described.forEach(this::link);
    described.keySet().forEach(this::layOut);
    for (GcRoot root : globals) {
      Reason reason = root instanceof GcRoot.StickyClass ? Reason.CLASS : Reason.NATIVE;
      root(reason, root.getId(), null, null);
    }
    threads.forEach(
        (serial, thread) -> {
          root(Reason.THREAD, thread.getId(), thread, null);
          for (long frameId : stacks.getOrDefault(serial, new long[0])) {
            StackFrameRecord frame = frames.get(frameId);
            LoadClassRecord code = frame == null ? null : loaded.get(frame.getClassSerialNumber());
            if (code != null) {
              root(Reason.RUNNING_CODE, code.getId(), thread, frame);
            }
          }
        });
    for (Local local : locals) {
      long[] stack = stacks.getOrDefault(local.threadSerial(), new long[0]);
      boolean inFrame = local.frame() >= 0 && local.frame() < stack.length;
      root(
          Reason.LOCAL_VARIABLE,
          local.id(),
          threads.get(local.threadSerial()),
          inFrame ? frames.get(stack[local.frame()]) : null);
    }
  }

  private void link(HeapClass type, ClassDumpRecord description) {
    type.superclass = classes.get(description.getSuperclassId());
    type.loader = dump.index.find(description.getClassLoaderId());
    type.protectionDomain = dump.index.find(description.getProtectionDomainId());
    for (var field : description.getStaticFields()) {
      if (field.getValue() instanceof ReferenceHolder reference) {
        refer(type, symbol(field.getNameStringId()), reference.getValue());
      }
    }
    refer(type, HeapClass.LOADER, description.getClassLoaderId());
    refer(type, "<superclass>", description.getSuperclassId());
    refer(type, "<protection domain>", description.getProtectionDomainId());
    refer(type, "<signers>", description.getSignersId());
  }

  private void refer(HeapClass from, String name, long id) {
    int target = dump.index.find(id);
    if (target != HeapDump.NONE) {
      from.statics.add(new Static(name, target));
    }
  }

  private void layOut(HeapClass type) {
    int offset = 0;
    int depth = 0;
    for (HeapClass up = type; up != null; up = up.superclass) {
      ClassDumpRecord description = described.get(up);
      if (description == null || ++depth > MAX_SUPERCLASSES) {
        throw new IllegalStateException("the superclasses of " + type.name + " are not known");
      }
      for (var field : description.getFields()) {
        boolean reference = field.getType() == PrimitiveType.REFERENCE_HPROF_TYPE;
        type.fields.add(new Field(up, symbol(field.getNameStringId()), offset, reference));
        offset += valueSizes[field.getType()];
      }
    }
  }

  private void root(
      Reason reason, long id, GcRoot.@Nullable ThreadObject thread, @Nullable StackFrameRecord in) {
    int object = dump.index.find(id);
    if (object != HeapDump.NONE) {
      int owner = thread == null ? HeapDump.NONE : dump.index.find(thread.getId());
      dump.roots.add(new Root(reason, object, owner, in == null ? null : method(in)));
    }
  }

  private String method(StackFrameRecord frame) {
    LoadClassRecord code = loaded.get(frame.getClassSerialNumber());
    String line = frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "";
    String owner = code == null ? "?" : classWithId(code.getId()).name;
    // Thousands of threads wait in the same few frames.
    return (owner + "." + symbol(frame.getMethodNameStringId()) + line).intern();
  }

  private String symbol(long id) {
    return decoded.computeIfAbsent(
        id,
        none -> {
          int number = symbols.find(id);
          return number == RecordIndex.ABSENT
              ? "?"
              : new String(
                  dump.file.getBytes(symbols.position(number), symbols.type(number)), UTF_8);
        });
  }

  @Override
  public void close() {
    symbols.close();
  }
}
