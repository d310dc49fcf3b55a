package org.supnet.internal.proof;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * The regions that still need work, in the order in which to take them.
 *
 * <p>Regions not yet shown to be defined come first, the smallest of them first, which leads straight to a pole. The
 * others go by their upper bound. Once they fill their share of memory the search goes on in dives: a few regions are
 * refined depth first until their gap has shrunk eightfold, and then return with the better bound but without their
 * parts. So the upper bound keeps falling in fixed memory.
 */
final class Frontier {
    private static final int DIVERS = 32;

    private static final Comparator<Finding> ORDER = (a, b) -> {
        if (a.defined() != b.defined()) {
            return a.defined() ? 1 : -1;
        }
        return a.defined()
                ? Double.compare(b.upper(), a.upper())
                : Integer.compare(b.region().depth(), a.region().depth());
    };

    private final PriorityQueue<Finding> queue = new PriorityQueue<>(ORDER);
    private long freeBytes;

    /** The regions of the dive under way, and their parts that are still above its aim. */
    private final List<Finding> divers = new ArrayList<>();

    private final Deque<Finding> parts = new ArrayDeque<>();
    private double aim;

    /** The highest upper bound of a part that met the aim and was forgotten. */
    private double forgotten;

    Frontier(long bytes) {
        this.freeBytes = bytes;
    }

    void add(Finding finding) {
        if (divers.isEmpty()) {
            queue.add(finding);
            freeBytes -= bytes(finding.region());
        } else if (finding.defined() && finding.upper() <= aim) {
            forgotten = Math.max(forgotten, finding.upper());
        } else {
            parts.push(finding);
        }
    }

    /** Ends or starts a dive if it is time to. Every part of what was taken must be closed or added again by now. */
    void regroup(double lower) {
        if (parts.isEmpty()) {
            endDive();
            if (freeBytes < 0) {
                startDive(lower);
            }
        }
    }

    private void endDive() {
        List<Finding> returning = forgotten > 0 ? List.copyOf(divers) : List.of();
        divers.clear();
        // Each point of a diver is in a forgotten part or in a closed one, and the closed ones are bounded elsewhere.
        returning.forEach(diver -> add(new Finding(diver.region(), forgotten, true, diver.axis(), 0)));
        forgotten = 0;
    }

    private void startDive(double lower) {
        while (divers.size() < DIVERS && !queue.isEmpty()) {
            Finding diver = dequeue();
            divers.add(diver);
            parts.add(diver);
            aim = diver.upper() < Double.POSITIVE_INFINITY ? lower + (diver.upper() - lower) / 8 : Double.MAX_VALUE;
        }
    }

    /** Returns whether there is a region to take before the next {@link #regroup}. */
    boolean hasNext() {
        return !(divers.isEmpty() ? queue : parts).isEmpty();
    }

    Finding take() {
        return divers.isEmpty() ? dequeue() : parts.pop();
    }

    /** Returns an upper bound for every region here, or 0 if there is none. */
    double upper() {
        return Stream.concat(Stream.ofNullable(queue.peek()), parts.stream())
                .mapToDouble(Finding::upper)
                .reduce(forgotten, Math::max);
    }

    private Finding dequeue() {
        Finding finding = queue.remove();
        freeBytes += bytes(finding.region());
        return finding;
    }

    private static long bytes(Region region) {
        return 160
                + 16L * region.box().dimension()
                + region.f().bytes()
                + region.g().bytes();
    }
}
