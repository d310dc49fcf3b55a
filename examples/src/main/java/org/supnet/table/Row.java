package org.supnet.table;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.List;

/** A line of the file: its number from 1, and its cells without surrounding spaces or empty cells at the end. */
record Row(long number, List<String> cells) {
    static Row of(CsvRecord record) {
        List<String> cells = new ArrayList<>(record.getFieldCount());
        for (int i = 0; i < record.getFieldCount(); i++) {
            cells.add(record.getField(i).replace('\u00a0', ' ').strip());
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new Row(record.getStartingLineNumber(), cells);
    }

    String cell(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    int width() {
        return cells.size();
    }

    boolean isBlank() {
        return cells.isEmpty();
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    int numbers() {
        return (int)
                cells.stream().filter(cell -> Numeral.of(cell) != Numeral.NONE).count();
    }
}
