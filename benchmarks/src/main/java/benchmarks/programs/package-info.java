/** Programs that run in the measured JVM. They use the JDK alone. */
@NullMarked
package benchmarks.programs;

import org.jspecify.annotations.NullMarked;
