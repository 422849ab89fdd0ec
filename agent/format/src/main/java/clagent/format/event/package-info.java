/**
 * Each event, spelled once as a record. The build derives its JFR event class, its encoding and its
 * decoding from that.
 */
@NullMarked
package clagent.format.event;

import org.jspecify.annotations.NullMarked;
