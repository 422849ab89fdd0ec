/** The six active references of JVMS 5.5: each initializes a class. */
@NullMarked
package sample.active;

import org.jspecify.annotations.NullMarked;
