/** What a build is judged by: the findings of many runs, less those that a baseline accepts. */
@NullMarked
package clagent.gate;

import org.jspecify.annotations.NullMarked;
