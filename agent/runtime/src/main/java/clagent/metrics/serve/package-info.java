/** The endpoint's server. It runs in the endpoint's own loader, beside its libraries. */
@NullMarked
package clagent.metrics.serve;

import org.jspecify.annotations.NullMarked;
