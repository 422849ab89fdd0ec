package clagent.weave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import clagent.classfile.ClassFile;
import clagent.classfile.InitCode;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Damaged class files. With -Dfuzz.rounds=N it goes on for longer. */
class ClassFileFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 20_000);
  private static final int[] EXTREMES = {0, 1, -1, -6, 0xFFFF, 0x7FFF_FFFF, 0x8000_0000, 1 << 28};

  /** A length field that is believed would ask for far more. */
  private static final long MAX_ALLOCATED = 64 << 20;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private int refused;

  @Test
  void areWovenOrRefusedWithoutAnErrorAHangOrAHugeAllocation() {
    // Against a hang, not a measure of speed.
    assertTimeoutPreemptively(
        Duration.ofMillis(60_000 + 5L * ROUNDS),
        () -> {
          for (int seed = 0; seed < ROUNDS; seed++) {
            check(seed);
          }
        });

    assertThat(refused).isBetween(ROUNDS / 10, ROUNDS / 10 * 9);
  }

  private void check(int seed) {
    byte[] bytes = damaged(new Random(seed));
    byte[] before = bytes.clone();
    long allocated = threads.getCurrentThreadAllocatedBytes();
    try {
      readAndWeave(bytes);
    } catch (RuntimeException refusal) {
      assertThat(Weaver.explain(refusal)).matches("malformed class file|no room .*|newer .*");
      refused++;
    } catch (Error error) {
      throw new AssertionError("seed " + seed, error);
    }
    assertThat(threads.getCurrentThreadAllocatedBytes() - allocated)
        .as("seed %d", seed)
        .isLessThan(MAX_ALLOCATED);
    assertThat(Arrays.equals(bytes, before)).as("seed %d left the input alone", seed).isTrue();
  }

  private static void readAndWeave(byte[] bytes) {
    ClassFile file = new ClassFile(bytes);
    file.name();
    file.supertypes();
    if (file.hasInitializer()) {
      InitCode.of(file);
    }
    Woven woven = Weaver.weave(file, null, Weaver.Initializer.HOOK_OR_ADD);
    if (woven == null) {
      file.code();
    } else {
      woven.code();
    }
  }

  private static byte[] damaged(Random random) {
    byte[] bytes = RealClasses.ALL.get(random.nextInt(RealClasses.ALL.size())).clone();
    for (int blows = 1 + random.nextInt(3); blows > 0 && bytes.length > 4; blows--) {
      int at = random.nextInt(bytes.length - 4);
      int extreme = EXTREMES[random.nextInt(EXTREMES.length)];
      switch (random.nextInt(8)) {
        case 0 -> bytes = Arrays.copyOf(bytes, at);
        case 1, 2 -> ByteBuffer.wrap(bytes).putInt(at, extreme);
        case 3 -> ByteBuffer.wrap(bytes).putShort(at, (short) extreme);
        case 4 -> bytes[at] = (byte) (170 + random.nextInt(2)); // a switch
        default -> bytes[at] = (byte) random.nextInt();
      }
    }
    return bytes;
  }
}
