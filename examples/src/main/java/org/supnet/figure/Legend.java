package org.supnet.figure;

import java.util.ArrayList;
import java.util.List;
import org.supnet.figure.Canvas.Anchor;

/** The names of a chart's series, flowed into rows above the data, where they can hide nothing. */
final class Legend {
    private static final double KEY = 20;
    private static final double GAP = 5;
    private static final double BETWEEN = 12;

    private record Entry(Pen pen, String label, double offset, int row) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Typeface type;

    Legend(List<Pen> pens, Typeface type, double room) {
        this.type = type;
        double offset = 0;
        int row = 0;
        for (Pen pen : pens) {
            if (pen.series().look.listed() && !pen.series().label.isEmpty()) {
                String label = type.fit(pen.series().label, room - KEY - GAP);
                double width = KEY + GAP + type.width(label);
                if (offset > 0 && offset + width > room) {
                    offset = 0;
                    row++;
                }
                entries.add(new Entry(pen, label, offset, row));
                offset += width + BETWEEN;
            }
        }
    }

    double height() {
        return entries.isEmpty() ? 0 : (entries.get(entries.size() - 1).row() + 1) * type.leading();
    }

    void draw(Canvas canvas, double left, double top) {
        for (Entry entry : entries) {
            double x = left + entry.offset();
            double y = top + (entry.row() + 0.5) * type.leading();
            entry.pen().drawKey(canvas, x, x + KEY, y);
            canvas.label(entry.label(), x + KEY + GAP, y, Anchor.START);
        }
    }
}
