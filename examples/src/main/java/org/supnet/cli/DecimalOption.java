package org.supnet.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.supnet.table.Column;
import org.supnet.table.DecimalMark;
import org.supnet.table.Table;
import picocli.CommandLine.Option;

/** The {@code --decimal} option of the commands that read a table. */
final class DecimalOption {
    @Option(
            names = "--decimal",
            paramLabel = "point|comma",
            description = "The decimal mark, for a table in which it could also be a thousands separator.")
    @Nullable
    DecimalMark mark;

    double[][] numbers(Table table, List<Column> columns) {
        return table.numbers(columns, mark);
    }
}
