package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.ErrorClue")
@Label("Error Clue")
@Description("One fact behind a diagnosis")
public record ErrorClue(
    @Label("Error Id") @Description("The same in every event about one error") long errorId,
    @Label("Topic") @Description("What the fact is, such as CALLER or TWIN") Topic topic,
    @Label("Name") @Description("The class, member, module or artifact") String name,
    @Label("Loader") @Description("The loader that has it") @Nullable LoaderRef loader,
    @Label("Source") @Description("The jar or directory that holds it") @Nullable String source,
    @Label("Version") @Description("Of that jar or artifact") @Nullable String version)
    implements Fact {
  /** What a clue tells. */
  public enum Topic {
    /** The class whose code met the error. */
    CALLER,
    /** The class that is not as expected; for a cast, the class that was cast to. */
    CALLEE,
    /** The method or field that the caller needs. */
    MEMBER,
    /** A member of the callee that is like the one needed. */
    NEAREST,
    /** Another copy of the callee on the path, which has the member. */
    BETTER_COPY,
    /** The artifact and version that the caller's jar says that it needs. */
    WANTED,
    /** The value of the --add-exports option that would give access. */
    EXPORT,
    /** For a cast, the other class of the callee's name. */
    NAMESAKE,
    /** One loader that was searched; the name lists its path. */
    SEARCHED,
    /** An entry of the path that does not exist. */
    ABSENT_ENTRY,
    /** Where the missing class is, after all. */
    PRESENT,
    /** A class that is the missing one under another package name. */
    TWIN,
    /** The missing class's own file, in a folder that is not searched; the name is its path. */
    MISPLACED,
    /** A jar that has the missing class's package. */
    SAME_PACKAGE,
    /** The artifact that replaces a part of the JDK; the version is the release that dropped it. */
    LEFT_JDK,
    /** A module that has the class, and is not in the boot layer. */
    UNRESOLVED_MODULE,
    /** The file of a native library. */
    LIBRARY,
    /** The class that loaded it first. */
    OWNER
  }

  @Override
  public String fault() {
    return topic + name;
  }
}
