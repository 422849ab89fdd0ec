/** Who loads a class, when, and what follows from that. */
@NullMarked
package sample.loading;

import org.jspecify.annotations.NullMarked;
