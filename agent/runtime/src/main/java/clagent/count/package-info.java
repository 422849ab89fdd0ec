/**
 * The enumerations of a trace, and exact totals by them since the first class. The recording and
 * the metrics both read these, so they agree.
 */
@NullMarked
package clagent.count;

import org.jspecify.annotations.NullMarked;
