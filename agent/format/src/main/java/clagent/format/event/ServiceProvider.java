package clagent.format.event;

import jdk.jfr.Description;
import jdk.jfr.Label;
import jdk.jfr.Name;
import org.jspecify.annotations.Nullable;

@Name("clagent.ServiceProvider")
@Label("Service Provider")
@Description("A provider of a service that was searched for")
public record ServiceProvider(
    @Label("Service") @Description("Binary name of the service") String service,
    @Label("Loader") @Description("The loader that was asked") LoaderRef loader,
    @Label("Provider") @Description("Binary name of the provider") String provider,
    @Label("Standing") @Description("LISTED, REACHED or UNLISTED") Standing standing,
    @Label("Source") @Description("For LISTED, where the services file is; else where the class is")
        String source)
    implements Fact {
  /** What is known of the provider. */
  public enum Standing {
    /** A services file names it. These events come in the order of the path. */
    LISTED,
    /** The search came as far as this one, and loaded it. */
    REACHED,
    /** It lies in a merged jar, where nothing names it: not the services file, and no code. */
    UNLISTED
  }

  @Override
  public @Nullable String fault() {
    return standing == Standing.UNLISTED ? provider : null;
  }
}
