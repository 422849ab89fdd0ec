/** JMH benchmarks of a program that loads no more classes. */
@NullMarked
package benchmarks.steady;

import org.jspecify.annotations.NullMarked;
