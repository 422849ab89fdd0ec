package clagent.launch;

import clagent.Stderr;
import clagent.Worker;
import clagent.jars.Jars;
import clagent.record.Recorder;
import clagent.trace.Failures;
import clagent.trace.Tracing;
import clagent.watch.Watch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The agent's periodic jobs, and what it must say as a recording begins and ends. */
final class Housekeeping {
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  /** A total that only repeated requests move must not eat the budget. */
  private static final int SECONDS_PER_IDLE_TOTALS = 30;

  private final Tracing tracing;
  private final Watch watch;
  private final Jars jars;
  private final Status status;
  private final @Nullable Recorder recorder;
  private long nextSecond = System.nanoTime();
  private long seconds;
  private long progress;
  private int files = 1;

  Housekeeping(
      Tracing tracing, Watch watch, Jars jars, Status status, @Nullable Recorder recorder) {
    this.tracing = tracing;
    this.watch = watch;
    this.jars = jars;
    this.status = status;
    this.recorder = recorder;
  }

  Worker.Job[] jobs() {
    return new Worker.Job[] {
      new Worker.Job() {
        @Override
        public void run() {
          tracing.loaders.sweep();
        }
      },
      new Worker.Job() {
        @Override
        public void run() {
          everySecond();
        }
      },
      new Worker.Job() {
        @Override
        public void run() {
          status.reportNews();
        }
      },
      new Worker.Job() {
        @Override
        public void run() {
          followFile();
        }
      }
    };
  }

  /** For a recording of the user's that has just started. */
  Runnable onStart() {
    return untraced(
        new Runnable() {
          @Override
          public void run() {
            replay();
          }
        });
  }

  /** Before a chunk of the user's recording is closed, so that a dump at any moment is whole. */
  Runnable onEndOfChunk() {
    return untraced(
        new Runnable() {
          @Override
          public void run() {
            for (Worker.Job step : completion()) {
              Worker.runGuarded(step);
            }
            status.repeat(isExiting());
          }
        });
  }

  /**
   * The jobs that report all that is outstanding, so that a recording is whole if it ends there.
   */
  Worker.Job[] completion() {
    return new Worker.Job[] {
      new Worker.Job() {
        @Override
        public void run() {
          tracing.census.complete();
        }
      },
      new Worker.Job() {
        @Override
        public void run() {
          Failures.complete();
          watch.complete();
          jars.complete();
        }
      },
      new Worker.Job() {
        @Override
        public void run() {
          status.reportNews();
          status.reportTotals();
        }
      }
    };
  }

  void reportEnd() {
    status.reportEnd();
  }

  private void everySecond() {
    if (System.nanoTime() - nextSecond >= 0) {
      nextSecond = System.nanoTime() + SECOND;
      tracing.census.tick();
      long now = status.progress();
      if (now != progress || ++seconds % SECONDS_PER_IDLE_TOTALS == 0) {
        progress = now;
        status.reportTotals();
      }
    }
  }

  private void followFile() {
    Stderr.sayFault();
    if (recorder != null) {
      recorder.sayOverflow();
      if (files != recorder.files()) {
        files = recorder.files();
        replay();
      }
    }
  }

  private void replay() {
    status.repeat(false);
    tracing.census.replay();
  }

  private Runnable untraced(Runnable work) {
    return new Runnable() {
      @Override
      public void run() {
        tracing.untraced(work);
      }
    };
  }

  private static boolean isExiting() {
    try {
      Runtime.getRuntime()
          .removeShutdownHook(Thread.currentThread()); // Which is no hook of the program's.
      return false;
    } catch (IllegalStateException exiting) {
      return true;
    }
  }
}
