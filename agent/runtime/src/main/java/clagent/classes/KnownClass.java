package clagent.classes;

import clagent.classfile.InitCode;
import clagent.classfile.Site;
import clagent.classfile.Sites;
import clagent.format.InitState;
import clagent.hotspot.FrameFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is kept of a class whose bytes the agent has read. */
public final class KnownClass {
  /** Beyond this many redefinitions, the middle ones are forgotten. */
  private static final int MAX_VERSIONS = 8;

  public final boolean inScope;
  private final int[] statics;

  /** The sites of each version of the code: a frame may still be running an earlier one. */
  private volatile int[][] versions;

  /** Set once the JVM has accepted the definition. */
  private volatile @Nullable Class<?> type;

  /** When it was defined, by System.nanoTime, if that was part of no request; otherwise 0. */
  private long definedUnaskedAt;

  private boolean addedInitializer;
  private boolean hasSubclass;
  private InitializerStage initializer = InitializerStage.UNTRACED;

  /** Kept until its initializer ends. */
  private volatile @Nullable InitCode initCode;

  /** The cycles that lead back to it, while it is unfinished; only its owner touches them. */
  private List<OpenCycle> cycles = List.of();

  /** What the recording last said of it. */
  private @Nullable InitState reported;

  /** How far the hook in its initializer has come. */
  private enum InitializerStage {
    UNTRACED,
    AWAITED,
    BEGUN,
    FAILED
  }

  public KnownClass(boolean inScope, int[] statics, int[] sites) {
    this.inScope = inScope;
    this.statics = statics;
    this.versions = new int[][] {sites};
  }

  public @Nullable Class<?> type() {
    return type;
  }

  public void accepted(@Nullable Class<?> defined) {
    type = defined;
  }

  public void definedUnasked() {
    definedUnaskedAt = System.nanoTime();
  }

  public boolean wasDefinedUnaskedSince(long time) {
    return definedUnaskedAt != 0 && definedUnaskedAt - time > 0;
  }

  public void addInitializer() {
    addedInitializer = true;
  }

  public boolean hasAddedInitializer() {
    return addedInitializer;
  }

  public void noteSubclass() {
    hasSubclass = true;
  }

  public boolean hasSubclass() {
    return hasSubclass;
  }

  /** Its initializer has our hook, and has yet to run. */
  public void awaitInitializer(@Nullable InitCode code) {
    initializer = InitializerStage.AWAITED;
    initCode = code;
  }

  public void beginInitializer(Class<?> initializing) {
    type = initializing;
    initializer = InitializerStage.BEGUN;
  }

  public void failInitializer() {
    initializer = InitializerStage.FAILED;
  }

  /** For a class that is initialized: whether its hook never ran. True only once. */
  public boolean takeMissedHook() {
    boolean missed = initializer == InitializerStage.AWAITED;
    initializer = missed ? InitializerStage.UNTRACED : initializer;
    return missed;
  }

  /** The state of a class that is not initialized. */
  public InitState unfinishedState() {
    return initializer == InitializerStage.FAILED
        ? InitState.FAILED
        : initializer == InitializerStage.BEGUN
            ? InitState.INITIALIZING
            : InitState.NOT_INITIALIZED;
  }

  public @Nullable InitCode initCode() {
    return initCode;
  }

  public List<OpenCycle> cycles() {
    return cycles;
  }

  public void addCycle(OpenCycle cycle) {
    List<OpenCycle> more = new ArrayList<>(cycles);
    more.add(cycle);
    cycles = more;
  }

  /** Its initializer has ended, or never will begin. */
  public void forgetInitializer() {
    initCode = null;
    cycles = List.of();
  }

  public boolean isReportedInitialized() {
    return reported == InitState.INITIALIZED;
  }

  /** Whether this state is news. A thread that looked earlier cannot take back INITIALIZED. */
  public synchronized boolean changeReported(InitState state) {
    boolean news = state != reported && reported != InitState.INITIALIZED;
    reported = news ? state : reported;
    return news;
  }

  boolean hasSites() {
    return versions[0].length > 0;
  }

  public boolean declares(int staticMember) {
    return Arrays.binarySearch(statics, staticMember) >= 0;
  }

  /** Every instruction that a frame of this class may be at. */
  public List<Site> sitesAt(StackWalker.StackFrame frame) {
    return sitesAt(frame, 0);
  }

  /** The same, where the JVM has put so many bytes before the method's code. */
  public List<Site> sitesAt(StackWalker.StackFrame frame, int shift) {
    String method = frame.getMethodName();
    String descriptor = FrameFields.descriptorOf(frame);
    int bytecodeIndex = frame.getByteCodeIndex() - shift;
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
