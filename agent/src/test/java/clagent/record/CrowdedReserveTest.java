package clagent.record;

import static org.assertj.core.api.Assertions.assertThat;

import clagent.format.event.Fact;
import clagent.format.event.FeatureOff;
import clagent.format.event.JvmIdentity;
import clagent.format.event.LoaderRef;
import clagent.format.event.Occurrence;
import clagent.format.event.ShadowedClass;
import clagent.format.event.ThreadRef;
import clagent.format.jfr.ChunkWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdedReserveTest {
  private static final ThreadRef THREAD = new ThreadRef(1, "main");
  private static final LoaderRef LOADER = new LoaderRef("app", 2);

  @ParameterizedTest
  @ValueSource(ints = {10_000, 2_000_000})
  void faultsThatAllDifferPushOutNoOtherTypeOfEvent(int capacity) {
    Reserve reserve = new Reserve(capacity);
    keep(reserve, new FeatureOff("rare", "its first part"));
    keep(reserve, new FeatureOff("rare", "its second part"));
    for (int i = 0; i < 2000; i++) {
      keep(reserve, new ShadowedClass("A", LOADER, "a.jar", "copy" + (char) ('A' + i)));
    }
    keep(reserve, new ShadowedClass("A", LOADER, "a.jar", "the latest"));

    ChunkWriter chunk =
        new ChunkWriter(new ChunkWriter.Origin(0, 0), 0, new JvmIdentity(1, 1), THREAD);
    reserve.writeTo(chunk);

    assertThat(new String(chunk.flush(0, true).appended(), StandardCharsets.UTF_8))
        .contains("its first part", "its second part", "the latest")
        .doesNotContain("copyA");
  }

  private static void keep(Reserve reserve, Fact fact) {
    reserve.keepFault(new Occurrence<>(fact, 0, 0, THREAD, List.of()), fact.fault());
  }
}
