package org.supnet.chapter.press;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.supnet.figure.Figure;
import org.supnet.io.AtomicFile;

/** The book's folder: the page, and each figure, table and listing as files that another book can include. */
final class Folder {
    private final Path root;

    Folder(Path root) throws IOException {
        this.root = root;
        Figure.checkFormat(page());
        for (String folder : List.of("figures", "data", "embed")) {
            Files.createDirectories(root.resolve(folder));
        }
        AtomicFile.requireWritable(page());
    }

    Path page() {
        return root.resolve("index.html");
    }

    void addFigure(String name, Figure figure, String caption) throws IOException {
        for (String ending : List.of(".svg", ".png", ".pdf")) {
            figure.save(root.resolve("figures/" + name + ending));
        }
        figure.save(root.resolve("data/" + name + ".csv"));
        if (figure.isInteractive()) {
            figure.save(root.resolve("embed/" + name + ".html"));
        }
        addPart(name + "-caption", caption + "\n", Latex.of(caption) + "\n");
        String picture = "\\includegraphics[width=\\linewidth,height=0.78\\textheight,keepaspectratio]{" + name + "}\n";
        write("embed/" + name + "-figure.tex", floating("figure", picture + caption("fig:" + name, caption)));
    }

    void addTable(String name, Table table, String caption) throws IOException {
        write("data/" + name + ".csv", table.csv());
        addPart(
                name + "-table",
                table.markdown() + "\n" + caption + "\n",
                floating("table", caption("tab:" + name, caption) + "\\medskip\\small\n" + table.latex()));
    }

    void addListing(String name, Listing listing) throws IOException {
        addPart(name + "-code", listing.markdown(), listing.latex());
    }

    void write(String file, String text) throws IOException {
        AtomicFile.write(root.resolve(file), text.getBytes(StandardCharsets.UTF_8));
    }

    private void addPart(String name, String markdown, String latex) throws IOException {
        write("embed/" + name + ".md", markdown);
        write("embed/" + name + ".tex", latex);
    }

    private static String caption(String label, String caption) {
        return "\\caption{" + Latex.of(caption) + "}\n\\label{" + label + "}\n";
    }

    private static String floating(String environment, String body) {
        return "\\begin{" + environment + "}[htbp]\n\\centering\n" + body + "\\end{" + environment + "}\n";
    }
}
