/** References that name a class and yet do not initialize it. */
@NullMarked
package sample.passive;

import org.jspecify.annotations.NullMarked;
