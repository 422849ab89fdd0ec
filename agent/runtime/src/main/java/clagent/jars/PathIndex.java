package clagent.jars;

import clagent.classes.Source;
import clagent.format.SourceKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;

/** What is kept of a path: the size of each entry, and the few names that it holds twice. */
final class PathIndex {
  private static final int MAX_ENTRIES = 5_000;

  record Entry(String source, boolean isJar, int classCount, boolean signed) {}

  private record Copy(String source, long crc) {}

  private record Stamp(File file, long length, long modified) {}

  final List<Source> roots;

  /** The roots and what their manifests add, in the order of search. */
  final List<Entry> entries = new ArrayList<>();

  /** For each entry, its source and the hashes of its files that are not classes. */
  private final List<Source> sources = new ArrayList<>();

  private final List<int[]> resources = new ArrayList<>();
  private final Set<String> covered = new HashSet<>();
  private final List<Stamp> stamps = new ArrayList<>();
  private final Map<String, List<Copy>> copies = new HashMap<>();

  PathIndex(List<Source> roots) {
    this.roots = roots;
    List<Listing> listings = new ArrayList<>();
    Deque<Source> pending = new ArrayDeque<>(roots);
    Map<File, Zip> outerJars = new HashMap<>();
    while (!pending.isEmpty() && covered.size() < MAX_ENTRIES) {
      Source source = pending.removeFirst();
      if (!covered.add(source.text()) || Jars.isAgent(source)) {
        continue;
      }
      File file = Listings.fileOf(source);
      stamps.add(new Stamp(file, file.length(), file.lastModified()));
      try {
        Listing listing = Listings.read(source, outerJars);
        listings.add(listing);
        resources.add(listing.resources());
        sources.add(source);
        entries.add(
            new Entry(
                source.text(),
                source.kind() != SourceKind.DIRECTORY,
                listing.size(),
                listing.signed));
        for (int i = listing.classPath.size() - 1; i >= 0; i--) {
          pending.addFirst(listing.classPath.get(i));
        }
      } catch (IOException unreadable) {
        // The loader passes over such an entry too.
      }
    }
    findCopies(listings);
  }

  /** The entries that may hold a file, in the order of search. */
  List<Source> mayHold(String path) {
    int hash = Listing.hash(path);
    List<Source> holders = new ArrayList<>();
    for (int at = 0; at < sources.size(); at++) {
      boolean may = !entries.get(at).isJar() || path.endsWith(".class");
      for (int held : resources.get(at)) {
        may |= held == hash;
      }
      if (may) {
        holders.add(sources.get(at));
      }
    }
    return holders;
  }

  boolean covers(Source source) {
    return covered.contains(source.text());
  }

  boolean isOnlyCopy(String className, Source source) {
    return !copies.containsKey(className) && covers(source);
  }

  /** Whether no jar has been replaced, as one is for a redeploy. */
  boolean isCurrent() {
    for (Stamp stamp : stamps) {
      File file = stamp.file();
      if (file.length() != stamp.length() || file.lastModified() != stamp.modified()) {
        return false;
      }
    }
    return true;
  }

  Set<String> contested() {
    return copies.keySet();
  }

  /** The sources whose copy is not the same as that of the given one. */
  List<String> differingCopies(String className, String source) {
    List<Copy> all = copies.get(className);
    if (all == null) {
      return List.of();
    }
    long loaded = Listing.UNREAD;
    for (Copy copy : all) {
      loaded = copy.source().equals(source) ? crcOf(copy, className) : loaded;
    }
    List<String> differing = new ArrayList<>();
    for (Copy copy : all) {
      long crc = copy.source().equals(source) ? loaded : crcOf(copy, className);
      if (loaded != Listing.UNREAD && crc != Listing.UNREAD && crc != loaded) {
        differing.add(copy.source());
      }
    }
    return differing;
  }

  /** A file in a directory is read only once a class of its name has been loaded. */
  private static long crcOf(Copy copy, String className) {
    if (copy.crc() != Listing.UNREAD) {
      return copy.crc();
    }
    File file = new File(copy.source(), className.replace('.', '/') + ".class");
    try {
      CRC32 crc = new CRC32();
      crc.update(Files.readAllBytes(file.toPath()));
      return crc.getValue();
    } catch (IOException gone) {
      return Listing.UNREAD;
    }
  }

  /**
   * Joins on hashes, in a table of plain arrays; only a name that seems to clash is spelled out.
   */
  private void findCopies(List<Listing> listings) {
    int total = 0;
    for (Listing listing : listings) {
      total += listing.size();
    }
    if (listings.size() < 2) {
      return;
    }
    int slots = Integer.highestOneBit(2 * total + 1) * 2;
    int[] hashes = new int[slots];
    long[] crcs = new long[slots];
    Set<Integer> clashes = new HashSet<>();
    for (Listing listing : listings) {
      join(listing, hashes, crcs, clashes);
    }
    for (int at = 0; at < listings.size() && !clashes.isEmpty(); at++) {
      keep(listings.get(at), entries.get(at).source(), clashes);
    }
  }

  private static void join(Listing listing, int[] hashes, long[] crcs, Set<Integer> clashes) {
    for (int i = listing.size() - 1; i >= 0; i--) {
      int hash = listing.hashes[i];
      long crc = listing.crcs[i];
      int slot = (hash >>> 1) & (hashes.length - 1);
      while (hashes[slot] != 0 && hashes[slot] != hash) {
        slot = (slot + 1) & (hashes.length - 1);
      }
      if (hashes[slot] != 0 && (crcs[slot] != crc || crc == Listing.UNREAD)) {
        clashes.add(hash);
      }
      hashes[slot] = hash;
      crcs[slot] = crc;
    }
  }

  private void keep(Listing listing, String source, Set<Integer> clashes) {
    for (int i = listing.size() - 1; i >= 0; i--) {
      if (clashes.contains(listing.hashes[i])) {
        String name = listing.className(i);
        copies.putIfAbsent(name, new ArrayList<>(2));
        copies.getOrDefault(name, List.of()).add(new Copy(source, listing.crcs[i]));
      }
    }
  }
}
