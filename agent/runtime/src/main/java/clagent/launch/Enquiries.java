package clagent.launch;

import clagent.Worker;
import clagent.format.Rendezvous;
import clagent.record.Recorder;
import clagent.watch.Watch;
import java.io.File;
import java.util.concurrent.TimeUnit;

/**
 * Brings the recording up to date when the command line asks. It has a thread of its own, whose
 * name says where the recording is, and which a file system that hangs may keep.
 */
final class Enquiries implements Worker.Job {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(500);

  private final Recorder recorder;
  private final Housekeeping housekeeping;
  private final Watch watch;
  private long answered;

  private Enquiries(Recorder recorder, Housekeeping housekeeping, Watch watch) {
    this.recorder = recorder;
    this.housekeeping = housekeeping;
    this.watch = watch;
  }

  static void answer(Recorder recorder, Housekeeping housekeeping, Watch watch) {
    new Worker(threadName(recorder), PAUSE, new Enquiries(recorder, housekeeping, watch)).start();
  }

  @Override
  public void run() {
    String name = threadName(recorder);
    if (!name.equals(Thread.currentThread().getName())) { // The recording has had to move.
      Thread.currentThread().setName(name);
    }
    File asking = new File(recorder.path().getPath().concat(Rendezvous.ASKING));
    // One that cannot be deleted must not be answered for ever.
    if (asking.lastModified() > answered) {
      answered = asking.lastModified();
      watch.lookClosely();
      for (Worker.Job step : housekeeping.completion()) {
        Worker.runGuarded(step);
      }
      recorder.flush();
      answered = asking.delete() ? 0 : answered;
    }
  }

  private static String threadName(Recorder recorder) {
    return Rendezvous.RECORDING_THREAD.concat(recorder.path().getAbsolutePath());
  }
}
