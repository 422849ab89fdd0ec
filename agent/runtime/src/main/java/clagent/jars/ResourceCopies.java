package clagent.jars;

import static java.nio.charset.StandardCharsets.UTF_8;

import clagent.classes.Source;
import clagent.count.Totals;
import clagent.format.LookupOutcome;
import clagent.format.SourceKind;
import clagent.format.Tally;
import clagent.format.event.LoaderRef;
import clagent.format.event.ResourceCopy;
import clagent.format.event.ServiceProvider;
import clagent.format.event.ServiceProvider.Standing;
import clagent.sink.Sink;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/** Finds, in one round of the scanning thread, every copy of the files that were looked up. */
final class ResourceCopies {
  /** Every jar has a manifest, and most a licence. */
  private static final int MAX_COPIES = 32;

  private static final int MAX_PROVIDERS = 256;
  private static final int MAX_FILE = 1 << 20;

  /**
   * A file that a loader was asked for.
   *
   * @param paths those of the loader and its ancestors, parents first
   */
  record Wanted(String file, boolean ofService, LoaderRef loader, List<LoaderPath> paths) {}

  private final Sink sink;
  private final Totals totals;
  private final Map<File, Zip> outerJars = new HashMap<>();
  private final Map<String, JarFolder> opened = new HashMap<>();

  ResourceCopies(Sink sink, Totals totals) {
    this.sink = sink;
    this.totals = totals;
  }

  void report(Wanted wanted) {
    Map<String, Source> holders = new LinkedHashMap<>();
    for (LoaderPath path : wanted.paths()) {
      if (path.isIgnored()) {
        return; // A part of the copies would mislead.
      }
      for (Source source : path.mayHold(wanted.file())) {
        holders.put(source.text(), source);
      }
    }
    List<Source> copies = new ArrayList<>();
    Set<String> providers = new HashSet<>();
    for (Source source : holders.values()) {
      try {
        if ((wanted.ofService() || copies.size() < MAX_COPIES)
            && report(wanted, source, copies.size(), providers)) {
          copies.add(source);
        }
      } catch (IOException gone) {
        // A jar may be deleted as soon as its loader has done with it.
      }
    }
    for (Source source : copies) {
      if (wanted.ofService()
          && providers.size() < MAX_PROVIDERS
          && source.kind() != SourceKind.DIRECTORY) {
        reportUnlisted(wanted, source, providers);
      }
    }
  }

  /** Whether the source has a copy. */
  private boolean report(Wanted wanted, Source source, int position, Set<String> providers)
      throws IOException {
    byte[] content;
    long checksum;
    if (source.kind() == SourceKind.DIRECTORY) {
      File file = new File(source.text(), wanted.file());
      if (!file.isFile()) {
        return false;
      }
      try (InputStream in = new FileInputStream(file)) {
        content = in.readNBytes(MAX_FILE);
      }
      CRC32 crc = new CRC32();
      crc.update(content);
      checksum = content.length < MAX_FILE ? crc.getValue() : Listing.UNREAD;
    } else {
      JarFolder jar = open(source);
      int entry = jar.find(wanted.file());
      if (entry < 0) {
        return false;
      }
      content = wanted.ofService() ? jar.zip().head(entry) : new byte[0];
      checksum = jar.zip().crc(entry);
    }
    sink.add(new ResourceCopy(wanted.file(), wanted.loader(), source.text(), position, checksum));
    for (String provider : wanted.ofService() ? providersIn(content) : List.<String>of()) {
      if (providers.size() < MAX_PROVIDERS && providers.add(provider)) {
        report(wanted, provider, Standing.LISTED, source);
      }
    }
    return true;
  }

  private void reportUnlisted(Wanted wanted, Source source, Set<String> listed) {
    try {
      boolean nested = source.kind() == SourceKind.NESTED_JAR;
      for (String provider :
          UnlistedProviders.in(open(source), nested, serviceOf(wanted), listed)) {
        totals.increment(Tally.UNLISTED_PROVIDERS);
        report(wanted, provider, Standing.UNLISTED, source);
      }
    } catch (IOException gone) {
      // Without all of the jar, nothing can be said to be missing from it.
    }
  }

  private void report(Wanted wanted, String provider, Standing standing, Source source) {
    sink.add(
        new ServiceProvider(serviceOf(wanted), wanted.loader(), provider, standing, source.text()));
  }

  private JarFolder open(Source source) throws IOException {
    JarFolder jar = opened.get(source.text());
    if (jar == null) {
      jar = JarFolder.of(source, outerJars);
      opened.put(source.text(), jar);
    }
    return jar;
  }

  private static String serviceOf(Wanted wanted) {
    return wanted.file().substring(LookupOutcome.SERVICES.length());
  }

  /** One name a line, as ServiceLoader reads them; a comment starts with #. */
  static List<String> providersIn(byte[] servicesFile) {
    List<String> names = new ArrayList<>();
    for (String line : new String(servicesFile, UTF_8).replace('\r', '\n').split("\n", -1)) {
      String name = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).trim();
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    return names;
  }
}
