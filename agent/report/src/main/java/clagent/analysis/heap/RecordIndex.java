package clagent.analysis.heap;

import java.io.Closeable;

/** Numbers a dump's records in order, and finds each one's number, place and type from its id. */
final class RecordIndex implements Closeable {
  static final int ABSENT = -1;

  private static final int ROW = 24;
  private static final int POSITION = 8;
  private static final int TYPE = 16;
  private static final int NEXT = 20;

  private final MappedFile rows = MappedFile.scratch();

  /** The first record of each hash chain, plus one. */
  private final MappedFile chains = MappedFile.scratch();

  private int size;
  private long mask;

  void add(long id, long position, int type) {
    long row = (long) size * ROW;
    size = Math.incrementExact(size);
    rows.putLong(row, id);
    rows.putLong(row + POSITION, position);
    rows.putInt(row + TYPE, type);
  }

  /** Called once, after the last record. */
  void seal() {
    mask = 2L * Integer.highestOneBit(size | 1) - 1;
    for (int number = 0; number < size; number++) {
      long chain = chain(rows.getLong((long) number * ROW));
      rows.putInt((long) number * ROW + NEXT, chains.getInt(chain) - 1);
      chains.putInt(chain, number + 1);
    }
  }

  int find(long id) {
    int number = id == 0 ? ABSENT : chains.getInt(chain(id)) - 1;
    while (number != ABSENT && rows.getLong((long) number * ROW) != id) {
      number = rows.getInt((long) number * ROW + NEXT);
    }
    return number;
  }

  /** Ids are addresses. Neighbours in the heap stay neighbours here, which spares cache misses. */
  private long chain(long id) {
    long page = ((id >>> 14) * 0x9E3779B97F4A7C15L) >>> 32;
    return ((page + ((id >>> 4) & 0x3ff)) & mask) * Integer.BYTES;
  }

  long position(int number) {
    return rows.getLong((long) number * ROW + POSITION);
  }

  int type(int number) {
    return rows.getInt((long) number * ROW + TYPE);
  }

  int size() {
    return size;
  }

  @Override
  public void close() {
    rows.close();
    chains.close();
  }
}
