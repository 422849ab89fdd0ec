/** The meters. Each Micrometer, the endpoint's or the program's, gets its own copy of this code. */
@NullMarked
package clagent.metrics.meters;

import org.jspecify.annotations.NullMarked;
