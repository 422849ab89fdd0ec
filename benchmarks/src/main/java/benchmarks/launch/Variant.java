package benchmarks.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A way to trace a program, or not to. Each writes what it records to {@link #OUTPUT}. */
public enum Variant {
  UNTRACED,
  /** jdk.ClassLoad, jdk.ClassDefine and jdk.MethodTrace on initializers, all with stacks. */
  JDK,
  AGENT,
  INITS_ALL,
  /** The agent, with every initializer woven as the other hooked methods are. */
  NO_SPLICE,
  FILE_NONE,
  PORT,
  EMPTY_JFR,
  XLOG,
  CLASS_LOAD;

  public static final String OUTPUT = "trace.jfr";

  /** The untraced variant, then those of the chosen that this JDK has. */
  public static List<Variant> besideUntraced(List<Variant> chosen, Jdk jdk) {
    return Stream.concat(Stream.of(UNTRACED), chosen.stream())
        .filter(variant -> variant != JDK || jdk.version().feature() >= 25)
        .distinct()
        .toList();
  }

  /** The JVM's flags, for a run that writes into this directory. */
  public List<String> flags(Path agent, Path directory) {
    Path output = directory.resolve(OUTPUT);
    String ours = "-javaagent:" + agent + "=file=";
    return switch (this) {
      case UNTRACED -> List.of();
      case JDK, EMPTY_JFR, CLASS_LOAD ->
          List.of("-XX:StartFlightRecording=settings=" + settings() + ",filename=" + output);
      case AGENT -> List.of(ours + output);
      case INITS_ALL -> List.of(ours + output + ",inits=all");
      case NO_SPLICE -> List.of("-Dclagent.nosplice=true", ours + output);
      case FILE_NONE -> List.of(ours + "none");
      case PORT -> List.of(ours + output + ",port=0");
      case XLOG -> List.of("-Xlog:class+load,class+init:file=" + output + "::filecount=0");
    };
  }

  private Path settings() {
    return Project.ROOT.resolve("benchmarks/settings/" + this + ".jfc");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
