/** What is run, on which JDK and under which tracing; and the running of it. */
@NullMarked
package benchmarks.launch;

import org.jspecify.annotations.NullMarked;
