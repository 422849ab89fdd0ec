package clagent.format.waits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ThreadDumpTest {
  @Test
  void aMonitorThatWaitHasReleasedIsNotHeld() {
    String dump =
        """
        "idle" #12 [99] daemon prio=5 os_prio=0 in Object.wait()
           java.lang.Thread.State: WAITING (on object monitor)
        \tat java.lang.Object.wait0(Native Method)
        \t- waiting on <0x01> (a java.lang.Object)
        \tat A.run(A.java:3)
        \t- locked <0x01> (a java.lang.Object)
        \t- locked <0x02> (a java.lang.Class for A)
        """;
    assertThat(ThreadDump.parse(dump).threads().get(12L).held).containsOnlyKeys("0x02");
  }

  @Test
  void theJvmsOwnDeadlockReportIsNotTakenForTheLastThreads() {
    String dump =
        """
        "last" #7 prio=5 os_prio=0 runnable

        "other":
        \tat A.run(A.java:3)
        \t- waiting to lock <0x01> (a java.lang.Object)
        """;
    Map<Long, DumpedThread> threads = ThreadDump.parse(dump).threads();
    assertThat(threads).containsOnlyKeys(7L);
    assertThat(threads.get(7L).wantedMonitor).isNull();
  }
}
