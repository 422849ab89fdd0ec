package clagent.classes;

import clagent.evidence.Cycle;
import clagent.format.InitState;
import clagent.weave.InitCode;
import clagent.weave.Site;
import clagent.weave.Sites;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is kept of a class whose bytes the agent has read. */
public final class KnownClass {
  /** Beyond this many redefinitions, the middle ones are forgotten. */
  private static final int MAX_VERSIONS = 8;

  /** A hidden class has no name to look up, and may be unloaded before its loader. */
  private static final ClassValue<@Nullable KnownClass[]> HIDDEN =
      new ClassValue<>() {
        @Override
        protected @Nullable KnownClass[] computeValue(Class<?> type) {
          return new KnownClass[1];
        }
      };

  public final boolean inScope;
  private final int[] statics;

  /** The sites of each version of the code: a frame may still be running an earlier one. */
  private volatile int[][] versions;

  /** Set once the JVM has accepted the definition. */
  public volatile @Nullable Class<?> type;

  /** When it was defined, by System.nanoTime, if that was part of no request; otherwise 0. */
  public long definedUnaskedAt;

  public boolean addedInitializer;

  /** Its initializer has our hook, and has not called it yet. */
  public boolean awaitsHook;

  public boolean begun;
  public boolean failed;
  public boolean hasSubclass;

  /** Kept until its initializer ends. */
  public volatile @Nullable InitCode initCode;

  /** The cycles that lead back to it, while it is unfinished; only its owner touches them. */
  public @Nullable List<Cycle> cycles;

  /** What the recording last said of it. */
  public @Nullable InitState reported;

  public KnownClass(boolean inScope, int[] statics, int[] sites) {
    this.inScope = inScope;
    this.statics = statics;
    this.versions = new int[][] {sites};
  }

  public static @Nullable KnownClass of(Class<?> type) {
    return type.isHidden() ? HIDDEN.get(type)[0] : Loaders.of(type).classes.get(type.getName());
  }

  public void describesHidden(Class<?> hidden) {
    if (versions[0].length > 0) {
      HIDDEN.get(hidden)[0] = this;
    }
  }

  /** Whether this state is news. A thread that looked earlier cannot take back INITIALIZED. */
  public synchronized boolean changeReported(InitState state) {
    boolean news = state != reported && reported != InitState.INITIALIZED;
    reported = news ? state : reported;
    return news;
  }

  public boolean declares(int staticMember) {
    return Arrays.binarySearch(statics, staticMember) >= 0;
  }

  /** Every instruction that a frame of this class may be at. */
  public List<Site> sitesAt(StackWalker.StackFrame frame) {
    String method = frame.getMethodName();
    String descriptor = Fields.descriptorOf(frame);
    int bytecodeIndex = frame.getByteCodeIndex();
    int[][] all = versions;
    List<Site> sites = Sites.at(all[0], method, descriptor, bytecodeIndex);
    for (int i = 1; i < all.length; i++) {
      sites.addAll(Sites.at(all[i], method, descriptor, bytecodeIndex));
    }
    return sites;
  }

  /** The sites of a method, given its member hash, in the newest version of the code. */
  public List<Site> sitesIn(int method) {
    int[][] all = versions;
    return Sites.in(all[all.length - 1], method);
  }

  /** Another agent changed the bytes before the JVM saw them. */
  public void replaceCode(int[] sites) {
    versions = new int[][] {sites};
  }

  /** The class is being redefined. */
  public void addCode(int[] sites) {
    List<int[]> all = new ArrayList<>(Arrays.asList(versions));
    for (int[] version : all) {
      if (Arrays.equals(version, sites)) {
        return;
      }
    }
    if (all.size() == MAX_VERSIONS) {
      all.remove(1);
    }
    all.add(sites);
    versions = all.toArray(new int[0][]);
  }
}
