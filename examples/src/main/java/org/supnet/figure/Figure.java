package org.supnet.figure;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.supnet.io.AtomicFile;

/**
 * Panels in rows, ready to save. The same figure gives the same bytes on one machine, in every locale.
 * Everything but CSV needs an installed font, and throws {@link IllegalStateException} with advice when there is none.
 */
public final class Figure {
    private static final List<String> ENDINGS = List.of("svg", "png", "pdf", "csv", "html");

    private final List<Panel> panels;
    private final @Nullable Slider slider;
    private final String title;
    private final String description;
    private final int columns;
    private final FigureStyle style;

    private Figure(
            List<Panel> panels,
            @Nullable Slider slider,
            String title,
            String description,
            int columns,
            FigureStyle style) {
        this.panels = panels;
        this.slider = slider;
        this.title = title;
        this.description = description;
        this.columns = columns;
        this.style = style;
    }

    /** Returns a figure of these panels, two to a row. */
    public static Figure of(Panel... panels) {
        return of(List.of(panels));
    }

    /** Returns a figure of these panels, two to a row. */
    public static Figure of(List<? extends Panel> panels) {
        if (panels.isEmpty()) {
            throw new IllegalArgumentException("a figure needs at least one panel, but had none");
        }
        return new Figure(List.copyOf(panels), null, "", "", 2, FigureStyle.standard());
    }

    /** Returns a figure that has a slider in HTML, and shows the slider's first choice in every other format. */
    public static Figure of(Slider slider) {
        return new Figure(of(slider.frames().apply(slider.start())).panels, slider, "", "", 2, FigureStyle.standard());
    }

    /** Returns a copy with a title above the panels. */
    public Figure withTitle(String title) {
        return new Figure(panels, slider, title, description, columns, style);
    }

    /** Returns a copy with alternative text, for readers who cannot see it. */
    public Figure withDescription(String description) {
        return new Figure(panels, slider, title, description, columns, style);
    }

    /** Returns a copy with so many panels to a row. */
    public Figure withColumns(int columns) {
        if (columns < 1) {
            throw new IllegalArgumentException("columns must be at least 1, but was " + columns);
        }
        return new Figure(panels, slider, title, description, columns, style);
    }

    /** Returns a copy with this style's size, font and colouring. */
    public Figure withStyle(FigureStyle style) {
        return new Figure(panels, slider, title, description, columns, style);
    }

    /** Returns whether the figure has a slider in HTML. */
    public boolean isInteractive() {
        return slider != null;
    }

    /**
     * Checks, before any long work, that {@link #save} knows the file's ending and has the fonts for it.
     *
     * @throws IllegalArgumentException if the ending is unknown
     */
    public static void checkFormat(Path file) {
        if (!ending(file).equals("csv")) {
            Typeface.of(FigureStyle.standard());
        }
    }

    /**
     * Writes the file whole or not at all, in the format of its ending: {@code .svg}, {@code .png} (192 dots to the
     * inch), {@code .pdf}, {@code .csv} or {@code .html} (one page that needs no other file).
     */
    public void save(Path file) throws IOException {
        byte[] content = switch (ending(file)) {
            case "png" -> AwtCanvas.png(sheet(title, panels));
            case "pdf" -> AwtCanvas.pdf(sheet(title, panels));
            case "svg" -> toSvg().getBytes(StandardCharsets.UTF_8);
            case "csv" -> toCsv().getBytes(StandardCharsets.UTF_8);
            default -> Html.page(title, description(), toHtml()).getBytes(StandardCharsets.UTF_8);
        };
        AtomicFile.write(file, content);
    }

    /** Returns the figure as an SVG document. */
    public String toSvg() {
        return sheet(title, panels).svg(description());
    }

    /** Returns an element for a web page, without the title. It brings its own style and script, and fits a phone. */
    public String toHtml() {
        Sheet sheet = sheet("", panels);
        return slider == null
                ? Html.still(sheet, description())
                : Html.interactive(sheet, description(), slider, frame -> sheet("", frame));
    }

    /**
     * Returns every point as a row of {@code panel,series,x,y,z}, at full precision. The last is the height of a
     * surface or heat map, or the upper edge of a band.
     */
    public String toCsv() {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord("panel", "series", "x", "y", "z");
            for (Panel panel : panels) {
                panel.tabulate((series, x, y, z) ->
                        csv.writeRecord(cell(panel.title), cell(series), cell(x), cell(y), cell(z)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private Sheet sheet(String heading, List<Panel> shown) {
        return new Sheet(heading, shown, columns, style);
    }

    private String description() {
        return description.isEmpty()
                ? String.join(". ", panels.stream().map(panel -> panel.title).toList())
                : description;
    }

    private static String cell(double value) {
        return Double.isNaN(value) ? "" : Double.toString(value);
    }

    /** A spreadsheet would run a label that starts like a formula. */
    private static String cell(String label) {
        return !label.isEmpty() && "=+-@\t\r".indexOf(label.charAt(0)) >= 0 ? "'" + label : label;
    }

    private static String ending(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return ENDINGS.stream()
                .filter(ending -> name.endsWith("." + ending))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "a figure's file must end in ." + String.join(", .", ENDINGS) + ", but was " + file));
    }
}
