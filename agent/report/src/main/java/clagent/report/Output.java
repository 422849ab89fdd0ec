package clagent.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.input.Inputs;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonIOException;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how much of an answer is written, and where. */
final class Output {
  static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  /** Writes an answer. */
  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file, in UTF-8. Its extension gives the default format.")
  private @Nullable Path file;

  @Option(names = "--top", paramLabel = "N", description = "Show up to N entries in each list.")
  private @Nullable Integer top;

  @Option(names = "--all", description = "Show every entry.")
  private boolean all;

  /** Refuses what is bound to fail, before any recording is read. */
  void check(Path... recordings) throws Refusal, IOException {
    if (top != null && top < 1) {
      throw new Refusal("--top must be at least 1, not " + top);
    }
    if (file == null) {
      return;
    }
    requireWritable(file);
    boolean overwritesRecording = Inputs.isRecording(file);
    for (Path recording : recordings) {
      overwritesRecording |=
          Files.exists(file) && Files.exists(recording) && Files.isSameFile(file, recording);
    }
    if (overwritesRecording) {
      throw new Refusal("--output " + file + " would overwrite a recording");
    }
  }

  static void requireWritable(Path file) throws Refusal {
    Path directory = file.toAbsolutePath().getParent();
    if (directory == null || Files.isDirectory(file)) {
      throw new Refusal("cannot write " + file + ": it is a directory");
    } else if (!Files.isDirectory(directory)) {
      throw new Refusal("cannot write " + file + ": there is no directory " + directory);
    }
  }

  boolean goesTo(Path other) {
    return file != null
        && file.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  /** The format that was asked for, else the one that the file's name ends in, else the first. */
  <F extends Enum<F>> F format(@Nullable F asked, F[] formats) {
    String name = String.valueOf(file).toUpperCase(Locale.ROOT).replaceFirst("\\.XML$", ".JUNIT");
    return asked != null
        ? asked
        : Stream.of(formats).filter(f -> name.endsWith("." + f)).findFirst().orElse(formats[0]);
  }

  boolean isTerminal(Cli cli) {
    return file == null && cli.interactive;
  }

  int rows(int byDefault) {
    return all ? Integer.MAX_VALUE : top == null ? byDefault : top;
  }

  void text(Cli cli, Page page) throws Refusal {
    write(cli, Cli.TERMINAL, out -> out.write(page.toString()));
  }

  void json(Cli cli, Object answer) throws Refusal {
    write(
        cli,
        UTF_8,
        out -> {
          GSON.toJson(answer, out);
          out.write('\n');
        });
  }

  /** The charset is for standard output. */
  void write(Cli cli, Charset charset, Content content) throws Refusal {
    try (OutputStream stream = file == null ? cli.out : new FileOutputStream(file.toFile());
        Writer out =
            new BufferedWriter(new OutputStreamWriter(stream, file == null ? charset : UTF_8))) {
      content.writeTo(out);
    } catch (IOException | JsonIOException e) {
      // A reader such as head has seen all that it wants.
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        throw new Refusal(
            "cannot write " + (file == null ? "the output" : file) + ": " + e.getMessage());
      }
    }
  }
}
