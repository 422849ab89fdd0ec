package clagent.format.jfr;

import java.util.HashMap;
import java.util.Map;

/** The constants of one type: the ids of those that were written, and the bytes of the new ones. */
final class Constants {
  private final JfrType type;
  private final Bytes fresh = new Bytes();
  private Map<Object, Integer> ids = new HashMap<>();
  private int lastId;
  private int freshCount;

  /** Where the last whole constant ends: the heap may run out in the middle of one. */
  private int freshSize;

  Constants(JfrType type) {
    this.type = type;
  }

  /** 0, which is also JFR's null, for a key that is not known. */
  int idOf(Object key) {
    Integer id = ids.get(key);
    return id == null ? 0 : id;
  }

  /** Begins a constant. The caller writes its fields, and then calls {@link #end}. */
  Bytes begin() {
    fresh.cutTo(freshSize);
    return fresh.number(lastId + 1);
  }

  int end(Object key) {
    freshSize = fresh.size();
    freshCount++;
    ids.put(key, ++lastId);
    return lastId;
  }

  int known() {
    return ids.size();
  }

  int freshSize() {
    return freshSize;
  }

  void writeFresh(Bytes checkpoint) {
    checkpoint.number(type.id()).number(freshCount).append(fresh, freshSize);
  }

  void clearFresh() {
    freshSize = 0;
    freshCount = 0;
    fresh.clear();
  }

  /** A constant that is needed again is then written again, under a new id. */
  void forget() {
    ids = new HashMap<>();
  }
}
