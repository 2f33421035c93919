/** What the end-to-end tests share with the benchmarks. */
@NullMarked
package facet.tests;

import org.jspecify.annotations.NullMarked;
