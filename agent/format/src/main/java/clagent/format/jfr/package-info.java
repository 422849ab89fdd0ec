/** JFR's file format: events in, the bytes of a chunk out. It does no I/O and needs no recorder. */
@NullMarked
package clagent.format.jfr;

import org.jspecify.annotations.NullMarked;
