package clagent.report;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** The data that a page carries, gzipped and in Base64. */
final class PageText {
  private static final Pattern PACKED = Pattern.compile("H4sI[A-Za-z0-9+/]+=*");

  private PageText() {}

  static String unpacked(String page) {
    return PACKED
        .matcher(page)
        .replaceAll(
            packed -> {
              try (InputStream in =
                  new GZIPInputStream(
                      new ByteArrayInputStream(Base64.getDecoder().decode(packed.group())))) {
                return Matcher.quoteReplacement(
                    new String(in.readAllBytes(), StandardCharsets.UTF_8));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }
}
