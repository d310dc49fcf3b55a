package org.supnet.internal.proof;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * The regions that still need work, in the order in which to take them.
 *
 * <p>Regions not yet shown to be defined come first, the smallest of them first, which leads straight to a pole. The
 * others go by their upper bound. Once they fill their share of memory, new ones are finished depth first.
 */
final class Frontier {
    private static final long BYTES = 48L << 20;

    private static final Comparator<Finding> ORDER = (a, b) -> {
        if (a.defined() != b.defined()) {
            return a.defined() ? 1 : -1;
        }
        return a.defined()
                ? Double.compare(b.upper(), a.upper())
                : Integer.compare(b.region().depth(), a.region().depth());
    };

    private final PriorityQueue<Finding> queue = new PriorityQueue<>(ORDER);
    private final Deque<Finding> overflow = new ArrayDeque<>();
    private long bytes;

    void add(Finding finding) {
        if (bytes < BYTES) {
            queue.add(finding);
            bytes += bytes(finding.region());
        } else {
            overflow.push(finding);
        }
    }

    boolean isEmpty() {
        return queue.isEmpty() && overflow.isEmpty();
    }

    Finding take() {
        if (!overflow.isEmpty()) {
            return overflow.pop();
        }
        Finding finding = queue.remove();
        bytes -= bytes(finding.region());
        return finding;
    }

    /** Returns the highest upper bound of any region here, or 0. */
    double upper() {
        return Stream.concat(Stream.ofNullable(queue.peek()), overflow.stream())
                .mapToDouble(Finding::upper)
                .reduce(0, Math::max);
    }

    private static long bytes(Region region) {
        return 160
                + 16L * region.box().dimension()
                + region.f().bytes()
                + region.g().bytes();
    }
}
