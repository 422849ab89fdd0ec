package clagent.live;

import clagent.analysis.ListedLoader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what VM.classloader_stats and VM.classloaders print. */
final class LoaderListing {
  private static final String BOOTSTRAP = "bootstrap";
  private static final Pattern STATISTICS =
      Pattern.compile("0x\\S+ +0x\\S+ +(0x\\S+) +(\\d+) +(\\d+) +\\d+ +(.*)");
  private static final Pattern HIDDEN =
      Pattern.compile(" +(\\d+) +(\\d+) +\\d+ +\\+ hidden classes");
  private static final Pattern TOTAL = Pattern.compile("Total = \\d+ +\\d+ +\\d+ +(\\d+)");
  private static final Pattern USED = Pattern.compile("Both: +(\\d+) bytes used");
  private static final Pattern LOADER = Pattern.compile("[ |]*\\+-- (?:\"(.*)\", )?(\\S+)\\s*");
  private static final Pattern DATA = Pattern.compile("[ |]*Loader Data: (0x\\S+)\\s*");
  private static final Pattern CLASS =
      Pattern.compile("[ |]*(?:(?:Hidden )?Classes: )?([^ |(\\[][^ ]*)\\s*");

  /** With no parents, names or classes: by the address of the JVM's own record of each. */
  private final Map<String, ListedLoader> counted = new HashMap<>();

  private final List<ListedLoader> flat = new ArrayList<>();

  /** The second text is that of VM.metaspace basic scale=1. */
  LoaderListing(String statistics, String metaspace) {
    int unit = unitOf(statistics, metaspace);
    ListedLoader last = null;
    for (String line : statistics.lines().toList()) {
      Matcher row = STATISTICS.matcher(line);
      Matcher hidden = HIDDEN.matcher(line);
      if (row.matches()) {
        String type = row.group(4).startsWith("<boot") ? BOOTSTRAP : row.group(4).strip();
        last = new ListedLoader(type, type, null);
        last.classes = Long.parseLong(row.group(2));
        last.metaspaceBytes = unit * Long.parseLong(row.group(3));
        counted.put(row.group(1), last);
        flat.add(last);
      } else if (last != null && hidden.lookingAt()) {
        last.classes += Long.parseLong(hidden.group(1));
        last.metaspaceBytes += unit * Long.parseLong(hidden.group(2));
      }
    }
  }

  /** JDK 17 gives the statistics in words, and does not say so; the JVM's own total shows it. */
  private static int unitOf(String statistics, String metaspace) {
    Matcher total = TOTAL.matcher(statistics);
    Matcher used = USED.matcher(metaspace);
    boolean inWords =
        total.find()
            && used.find()
            && Long.parseLong(used.group(1)) > 4 * Long.parseLong(total.group(1));
    return inWords ? Long.BYTES : 1;
  }

  List<ListedLoader> flat() {
    return flat;
  }

  /** Parents first, from the text of VM.classloaders show-classes verbose. */
  List<ListedLoader> tree(String text) {
    List<ListedLoader> loaders = new ArrayList<>();
    TreeMap<Integer, ListedLoader> byIndent = new TreeMap<>();
    ListedLoader last = null;
    for (String line : text.lines().toList()) {
      Matcher loader = LOADER.matcher(line);
      Matcher data = DATA.matcher(line);
      Matcher type = CLASS.matcher(line);
      if (loader.matches()) {
        int indent = line.indexOf("+-- ");
        byIndent.tailMap(indent).clear();
        String className = loader.group(2).equals("<bootstrap>") ? BOOTSTRAP : loader.group(2);
        ListedLoader parent = byIndent.isEmpty() ? null : byIndent.get(byIndent.lastKey());
        last =
            new ListedLoader(
                loader.group(1) != null ? loader.group(1) : className, className, parent);
        if (parent != null) {
          parent.children.add(last);
        }
        byIndent.put(indent, last);
        loaders.add(last);
      } else if (last != null && data.matches()) {
        ListedLoader counts = counted.get(data.group(1));
        last.metaspaceBytes = counts == null ? 0 : counts.metaspaceBytes;
      } else if (last != null && type.matches()) {
        last.classNames.add(type.group(1));
        last.classes++; // The statistics count arrays too.
      }
    }
    return loaders;
  }
}
