package clagent.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** JSON, gzipped and in Base64: a tenth of the size, and nothing in it can end an element. */
record Packed(String base64) {
  private static final Gson GSON = new Gson();

  static Packed of(Object value) {
    var bytes = new ByteArrayOutputStream();
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8))) {
      GSON.toJson(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Packed(Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }
}
