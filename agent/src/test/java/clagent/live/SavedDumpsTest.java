package clagent.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clagent.analysis.BadRecordingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedDumpsTest {
  private static final String END = "JNI global refs: 7, weak refs: 0\n";
  private static final String SUPERTYPE_AND_SUBTYPE =
      thread(1, "Shape.<clinit>", "Circle") + thread(2, "Main.draw", "Shape");

  @TempDir Path folder;

  @Test
  void theOnlyThreadThatCanHaveClaimedASubtypeClosesTheCycle() throws Exception {
    assertThat(findings(dump(0, SUPERTYPE_AND_SUBTYPE + END)))
        .containsExactly("ERROR INIT_DEADLOCK");
  }

  @Test
  void nothingIsProvenByEliminationInADumpThatIsCutShort() throws Exception {
    Glance glance = read(dump(0, SUPERTYPE_AND_SUBTYPE));
    assertThat(glance.findings()).noneMatch(found -> found.kind().name().contains("DEADLOCK"));
    assertThat(glance.shortfall()).isNotNull();
  }

  @Test
  void oneNameInTwoLoadersProvesNothing() throws Exception {
    String threads =
        thread(1, "A.<clinit>", "B") + thread(2, "B.<clinit>", "A") + thread(3, "B.<clinit>", null);
    assertThat(findings(dump(0, threads + END))).noneMatch(found -> found.contains("DEADLOCK"));
  }

  @Test
  void aBusyInitializerIsAWarningOnlyOnceTwoDumpsShowIt() throws Exception {
    String threads = thread(1, "A.<clinit>", null) + thread(2, "Main.run", "A") + END;
    assertThat(findings(dump(0, threads))).containsExactly("INFO INIT_STALL");
    assertThat(read(dump(0, threads) + dump(9, threads)).findings())
        .singleElement()
        .asString()
        .contains("WARNING", "had not ended after 9.00 s");
    assertThat(findings(dump(0, threads.replace("A", "B")) + dump(9, threads))).isEmpty();
  }

  @Test
  void aHeadingWithNoThreadIsRefused() {
    assertThatThrownBy(() -> read(dump(0, ""))).hasMessageContaining("no thread that can be read");
  }

  @Test
  void aDamagedDumpIsReadOrRefusedAndNeverACrash() throws Exception {
    Random random = new Random(1);
    String tail =
        "\"t1\":\n  waiting to lock monitor 0x1 (object 0x2, a L),\n  which is held by \"t2\"\n";
    int read = 0;
    for (int i = 0; i < 300; i++) {
      StringBuilder threads = new StringBuilder(SUPERTYPE_AND_SUBTYPE + END + tail);
      for (int cut = 0; cut < 4; cut++) {
        int at = random.nextInt(threads.length());
        threads.replace(at, at + random.nextInt(12), random.nextBoolean() ? "\n" : "\"");
      }
      try {
        read += read(dump(0, threads.toString())).findings().size();
      } catch (BadRecordingException refused) {
        assertThat(refused).hasMessageContaining("no thread");
      }
    }
    assertThat(read).isPositive();
  }

  private static String thread(int id, String method, String wanted) {
    return "\"t%d\" #%d prio=5 os_prio=0\n   java.lang.Thread.State: RUNNABLE\n\tat %s(X.java:1)\n%s\n"
        .formatted(
            id,
            id,
            method,
            wanted == null
                ? ""
                : "\t- waiting on the Class initialization monitor for " + wanted + "\n");
  }

  private static String dump(int second, String threads) {
    return "2026-01-01 10:00:0" + second + "\nFull thread dump OpenJDK:\n\n" + threads;
  }

  private List<String> findings(String text) throws Exception {
    return read(text).findings().stream().map(f -> f.severity() + " " + f.kind()).toList();
  }

  private Glance read(String text) throws Exception {
    return SavedDumps.read("dump", Files.writeString(folder.resolve("dump"), text));
  }
}
