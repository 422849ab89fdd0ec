package clagent.weave;

import clagent.classfile.Pool;
import net.bytebuddy.jar.asm.Opcodes;

/** The Code attribute of a spliced initializer: the guarded calls of its advice, as bytes. */
final class SplicedCode implements Opcodes {
  /** How far the code's own instructions move. A multiple of 4, so that a switch stays aligned. */
  static final int PROLOGUE = 20;

  /** The length of what goes before the return. */
  static final int EXIT_CALL = 7;

  private static final int WIDE = 196;

  private final Pool pool;
  private final PlainCode code;
  private final int base;
  private final int call;
  private final int outcome;
  private final ByteSink instructions;
  private final ByteSink handlers = new ByteSink(32);
  private final ByteSink tables = new ByteSink(64);
  private final Frames frames;
  private int tableCount;

  SplicedCode(Pool pool, PlainCode code) {
    this.pool = pool;
    this.code = code;
    this.base = pool.size();
    this.call = code.maxLocals();
    this.outcome = call + 1;
    this.instructions = new ByteSink(code.handlers() - code.start() + 4 * PROLOGUE);
    this.frames = new Frames(pool, code, base + Splice.HOOK, base + Splice.THROWABLE);
  }

  /** The attribute's content. */
  ByteSink write(boolean declared) {
    prologue(declared);
    instructions.copy(pool.bytes, code.start(), code.start() + code.body());
    int returning = exit(RETURN);
    int bodyEnd =
        instructions.copy(pool.bytes, code.start() + code.body() + 1, code.handlers()).size();
    moveTables();

    frames.add(bodyEnd, false, true);
    instructions.u1(ASTORE).u1(outcome);
    int throwing = exit(ATHROW);
    int throwFailed = abandon(ATHROW);
    handler(returning, returning + EXIT_CALL, abandon(RETURN), 0);
    handler(throwing, throwing + EXIT_CALL + 1, throwFailed, 0); // It also loads the exception.
    moveHandlers();
    handler(PROLOGUE - 1, bodyEnd, bodyEnd, 0);

    if (pool.u2(6) >= V1_6) {
      table(base + Splice.STACK_MAP).measured(frames.table());
    }
    ByteSink out = new ByteSink(12 + instructions.size() + handlers.size() + tables.size());
    out.u2(Math.max(code.maxStack() + 3, 4)).u2(outcome + 1).measured(instructions);
    return out.u2(handlers.size() / 8).copy(handlers).u2(tableCount).copy(tables);
  }

  private void prologue(boolean declared) {
    instructions.u1(ACONST_NULL).u1(WIDE).u1(ASTORE).u2(call); // Wide, to fill the prologue.
    int start = instructions.size();
    instructions.u1(BIPUSH).u1(Point.INITIALIZER.code()).u1(ACONST_NULL).u1(ACONST_NULL);
    instructions.u1(declared ? ICONST_1 : ICONST_0);
    instructions.u1(INVOKESTATIC).u2(base + Splice.ENTER).u1(ASTORE).u1(call);
    int end = instructions.size();
    int failed = instructions.u1(GOTO).u2(4).size();
    handler(start, end, failed, 0);
    frames.add(failed, false, true);
    frames.add(instructions.u1(POP).size(), false, false);
    instructions.u1(NOP);
  }

  /** Calls the hook, and returns or throws; gives the index where that starts. */
  private int exit(int opcode) {
    int start = instructions.size();
    instructions.u1(ALOAD).u1(call).u1(ACONST_NULL);
    if (opcode == ATHROW) {
      instructions.u1(ALOAD).u1(outcome);
    } else {
      instructions.u1(ACONST_NULL);
    }
    instructions.u1(INVOKESTATIC).u2(base + Splice.EXIT);
    leave(opcode);
    return start;
  }

  /** The handler for a call that had no stack left; gives the index where it starts. */
  private int abandon(int opcode) {
    int start = instructions.size();
    frames.add(start, opcode == ATHROW, true);
    instructions.u1(POP).u1(ALOAD).u1(call).u1(IFNULL).u2(9);
    instructions.u1(ALOAD).u1(call).u1(ICONST_1).u1(PUTFIELD).u2(base + Splice.OVER);
    frames.add(instructions.size(), opcode == ATHROW, false);
    leave(opcode);
    return start;
  }

  private void leave(int opcode) {
    if (opcode == ATHROW) {
      instructions.u1(ALOAD).u1(outcome);
    }
    instructions.u1(opcode);
  }

  private void handler(int start, int end, int target, int type) {
    handlers.u2(start).u2(end).u2(target).u2(type);
  }

  private void moveHandlers() {
    for (int at = code.handlers() + 2; at < code.attributes() - 2; at += 8) {
      handler(
          code.moved(pool.u2(at)),
          code.moved(pool.u2(at + 2)),
          code.moved(pool.u2(at + 4)),
          pool.u2(at + 6));
    }
  }

  private void moveTables() {
    for (int at = code.attributes(), end; at < code.end(); at = end) {
      end = at + 6 + pool.u4(at + 2);
      PlainCode.Table table = PlainCode.Table.at(pool, at);
      if (table == PlainCode.Table.FRAMES) {
        frames.copy(at + 6, end);
      } else if (table != null) {
        table(pool.u2(at)).copy(pool.bytes, at + 2, at + 8);
        for (int row = at + 8; row < end; row += table.rowSize) {
          int start = code.moved(pool.u2(row));
          int second = pool.u2(row + 2); // A line, or the length of a variable's range.
          tables.u2(start);
          tables.u2(
              table == PlainCode.Table.LINES ? second : code.moved(pool.u2(row) + second) - start);
          tables.copy(pool.bytes, row + 4, row + table.rowSize);
        }
      }
    }
  }

  private ByteSink table(int name) {
    tableCount++;
    return tables.u2(name);
  }
}
