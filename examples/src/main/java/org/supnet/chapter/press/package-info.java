/**
 * Turns what the chapter's examples compute, and the text written about them, into a page and into parts for other
 * books. It serves {@code org.supnet.chapter} and is not supported API.
 */
@NullMarked
package org.supnet.chapter.press;

import org.jspecify.annotations.NullMarked;
