package clagent.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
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

  private static final JsonSerializer<Enum<?>> MARKED =
      (constant, type, context) -> new JsonPrimitive("\0" + constant.name());

  static Packed of(Object value) {
    return of(value, GSON);
  }

  /** Puts a NUL before each enum constant, which tells it from a user's text in capitals. */
  static Packed markingConstants(Object value) {
    return of(value, new GsonBuilder().registerTypeHierarchyAdapter(Enum.class, MARKED).create());
  }

  static Packed of(Object value, Gson gson) {
    var bytes = new ByteArrayOutputStream();
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(bytes), UTF_8))) {
      gson.toJson(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Packed(Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }
}
