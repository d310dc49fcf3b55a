/**
 * A textbook chapter on universal approximation as runnable examples, a class for each section and exercise. The text
 * about each is the Markdown resource of the same name, and {@link org.supnet.chapter.Book} binds them into a page.
 */
@NullMarked
package org.supnet.chapter;

import org.jspecify.annotations.NullMarked;
