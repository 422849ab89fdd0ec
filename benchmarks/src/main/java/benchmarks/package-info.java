/** The command line, and one class per measurement. */
@NullMarked
package benchmarks;

import org.jspecify.annotations.NullMarked;
