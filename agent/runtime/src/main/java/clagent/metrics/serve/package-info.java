/** The meters and their server. It runs in the endpoint's own loader, and reads only the totals. */
@NullMarked
package clagent.metrics.serve;

import org.jspecify.annotations.NullMarked;
