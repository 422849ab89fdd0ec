package clagent.record;

import clagent.Stderr;
import clagent.count.Totals;
import clagent.format.Tally;
import clagent.format.event.AgentState.Detail;
import clagent.format.event.Occurrence;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps a file within maxsize without ever ending it. The start-up stays, in the head of the file.
 * Once that is full the last chunk takes only faults and totals, and begins again with the latest
 * of them whenever it fills the rest.
 */
final class BudgetedFile {
  // In hundredths of maxsize.
  private static final int STACKS_END = 55;
  private static final int HEAD_END = 80;

  private static final int MOST_RESERVED_BYTES = 2 << 20;

  /** What may wait for a destination that fails; faults may take as much again. */
  private static final long MOST_UNWRITTEN_BYTES = 2 << 20;

  private final ChunkSequence chunks;
  private final long maxBytes;
  private final Totals totals;
  private final Reserve reserve;
  private final JdkEcho echo = new JdkEcho();
  private final List<Occurrence<?>> echoes = new ArrayList<>();
  private volatile Detail detail = Detail.FULL;

  BudgetedFile(ChunkSequence chunks, long maxBytes, Totals totals) {
    this.chunks = chunks;
    this.maxBytes = maxBytes;
    this.totals = totals;
    this.reserve = new Reserve(Math.min(MOST_RESERVED_BYTES, (maxBytes - share(HEAD_END)) / 2));
    echo.opening(echoes);
    addEchoes();
  }

  Detail detail() {
    return detail;
  }

  boolean isWritten() {
    return chunks.unwrittenBytes() == 0;
  }

  void add(Occurrence<?> event) {
    if (write(event) && detail != Detail.COUNTS) {
      echo.follow(event, echoes);
      addEchoes();
    }
  }

  void endRound(boolean last) {
    try {
      if (detail != Detail.COUNTS) {
        echo.statistics(last, echoes);
        addEchoes();
      }
    } finally {
      chunks.endRound(last);
    }
  }

  private void addEchoes() {
    for (int i = 0; i < echoes.size() && detail != Detail.COUNTS; i++) {
      write(echoes.get(i));
    }
    echoes.clear();
  }

  private boolean write(Occurrence<?> given) {
    boolean state = reserve.keepIfState(given);
    String fault = given.fact().fault();
    Occurrence<?> event = given;
    if (detail == Detail.FULL && chunks.size() > share(STACKS_END)) {
      fall(Detail.NO_STACKS, "only faults have stacks");
    }
    if (detail != Detail.COUNTS && chunks.size() > share(HEAD_END)) {
      chunks.beginNext();
      fall(Detail.COUNTS, "it takes only failures and counts");
    }
    boolean vital = state || fault != null;
    if ((detail == Detail.COUNTS && !vital)
        || chunks.unwrittenBytes() > (vital ? 2 : 1) * MOST_UNWRITTEN_BYTES) {
      totals.increment(Tally.DROPPED_EVENTS);
      return false;
    } else if (detail == Detail.NO_STACKS && !vital && !event.stack().isEmpty()) {
      totals.increment(Tally.DROPPED_STACKS);
      event = new Occurrence<>(event.fact(), event.start(), event.end(), event.thread(), List.of());
    } else if (detail == Detail.COUNTS && fault != null) {
      reserve.keepFault(event, fault);
    }
    chunks.current().add(event);
    if (detail != Detail.COUNTS && chunks.size() > share(HEAD_END + (100 - HEAD_END) / 2)) {
      abandonOversized();
    } else if (chunks.size() > maxBytes) {
      rewriteLastChunk();
    } else {
      chunks.added(detail != Detail.COUNTS);
    }
    return true;
  }

  /** One event, with a name of a hundred kilobytes, would take the room that faults need. */
  private void abandonOversized() {
    totals.add(Tally.DROPPED_EVENTS, chunks.abandonUnflushed());
    fall(Detail.COUNTS, "it takes only failures and counts");
    reserve.writeTo(chunks.current());
  }

  /** It leaves room, so that the next fault does not have it written again. */
  private void rewriteLastChunk() {
    do {
      chunks.beginAgain();
      reserve.writeTo(chunks.current());
    } while (chunks.current().size() > 2 * (maxBytes - chunks.size()) && reserve.halve());
    totals.add(Tally.DROPPED_EVENTS, reserve.takePushedOut());
  }

  private void fall(Detail to, String what) {
    detail = to;
    if (to == Detail.COUNTS) {
      echo.forget();
    }
    Stderr.say("the recording is near maxsize: from here on, " + what);
  }

  private long share(int hundredths) {
    return maxBytes / 100 * hundredths;
  }
}
