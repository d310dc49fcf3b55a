package org.supnet.figure;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Figures as parts of a web page. */
final class Html {
    private static final String STYLE = Markup.resource("figure.css");
    private static final String SCRIPT = Markup.resource("slider.js");

    private Html() {}

    static String still(Sheet sheet, String description) {
        return element(sheet, description, "");
    }

    static String interactive(Sheet sheet, String description, Slider slider, Function<List<Panel>, Sheet> layout) {
        StringBuilder controls = new StringBuilder(String.format(
                Locale.ROOT,
                """
                <label><span>%1$s</span>
                <input type="range" name="%1$s" aria-label="%1$s" min="0" max="%2$d" value="%3$d" autocomplete="off">
                <output>%4$s</output></label>
                """,
                Markup.escape(slider.name()),
                slider.values().size() - 1,
                slider.start(),
                Markup.escape(slider.values().get(slider.start()))));
        List<String> first = sheet.panelsAsSvg();
        for (int i = 0; i < slider.values().size(); i++) {
            controls.append(
                    "<template data-value=\"" + Markup.escape(slider.values().get(i)) + "\">\n");
            for (String panel : layout.apply(slider.frames().apply(i)).panelsAsSvg()) {
                // A panel that is already on the page is not written again.
                controls.append(
                        first.contains(panel) ? "<data value=\"" + first.indexOf(panel) + "\"></data>\n" : panel);
            }
            controls.append("</template>\n");
        }
        return element(sheet, description, controls + "<script>\n" + SCRIPT + "</script>\n");
    }

    static String page(String title, String description, String element) {
        return String.format(
                Locale.ROOT,
                """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>
                body { margin: 0; background: #fff; color: #1f2430; font-family: Helvetica, Arial, sans-serif; }
                h1 { margin: 10px; font-size: 17px; text-align: center; overflow-wrap: anywhere; }
                </style>
                </head>
                <body>
                %s%s</body>
                </html>
                """,
                Markup.escape(title.isEmpty() ? description : title),
                title.isEmpty() ? "" : "<h1>" + Markup.escape(title) + "</h1>\n",
                element);
    }

    private static String element(Sheet sheet, String description, String controls) {
        return String.format(
                Locale.ROOT,
                """
                <div class="supnet-figure" style="--columns: %d; max-width: %dpx">
                <style>
                %s</style>
                <div class="supnet-panels" role="img" aria-label="%s">
                %s</div>
                %s</div>
                """,
                sheet.columns(),
                sheet.width(),
                STYLE,
                Markup.escape(description),
                String.join("", sheet.panelsAsSvg()),
                controls);
    }
}
