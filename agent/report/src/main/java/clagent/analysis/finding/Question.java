package clagent.analysis.finding;

import clagent.analysis.Load;
import clagent.analysis.TracedLoader;

/** What a load asks: a name, of a loader. The same name of another loader is another question. */
record Question(String className, TracedLoader loader) {
  static Question of(Load load) {
    return new Question(load.className(), load.loader());
  }
}
