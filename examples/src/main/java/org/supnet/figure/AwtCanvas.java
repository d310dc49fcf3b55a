package org.supnet.figure;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Draws through Java 2D, for PNG and PDF. Text becomes outlines, so a PDF needs no fonts. */
final class AwtCanvas extends Canvas {
    private static final int PIXELS_PER_UNIT = 2;
    private static final float POINTS_PER_UNIT = 0.75f;

    private final Graphics2D graphics;

    private AwtCanvas(Sheet sheet, Graphics2D graphics, double scale) {
        super(sheet.style(), sheet.type());
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.scale(scale, scale);
    }

    static byte[] png(Sheet sheet) {
        BufferedImage image = new BufferedImage(
                PIXELS_PER_UNIT * sheet.width(), PIXELS_PER_UNIT * sheet.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        sheet.paint(new AwtCanvas(sheet, graphics, PIXELS_PER_UNIT));
        graphics.dispose();
        return png(image);
    }

    static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static byte[] pdf(Sheet sheet) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PDRectangle size = new PDRectangle(POINTS_PER_UNIT * sheet.width(), POINTS_PER_UNIT * sheet.height());
            PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, size);
            sheet.paint(new AwtCanvas(sheet, graphics, POINTS_PER_UNIT));
            graphics.dispose();
            PDPage page = new PDPage(size);
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.drawForm(graphics.getXFormObject());
            }
            document.setDocumentId(0L); // or the clock would change the bytes of every run
            document.setVersion(1.5f); // the newest that pdfLaTeX includes without a warning
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes, CompressParameters.NO_COMPRESSION);
            return bytes.toByteArray();
        }
    }

    @Override
    void stroke(Shape shape, Ink ink, double width, Dash dash) {
        double[] lengths = dash.lengths(width);
        float[] pattern = new float[lengths.length];
        for (int i = 0; i < pattern.length; i++) {
            pattern[i] = (float) lengths[i];
        }
        graphics.setStroke(new BasicStroke(
                (float) width,
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND,
                1,
                dash == Dash.SOLID ? null : pattern,
                0));
        graphics.setColor(ink.color(style, 1));
        graphics.draw(shape);
    }

    @Override
    void fill(Shape shape, Ink ink, double opacity) {
        graphics.setColor(ink.color(style, opacity));
        graphics.fill(shape);
    }

    @Override
    void tile(Shape shape, Ink ink) {
        fill(shape, ink, 1);
        stroke(shape, ink, 0.6, Dash.SOLID);
    }

    @Override
    void text(String text, double x, double y, Anchor anchor, int degrees, Typeface face, Ink ink) {
        double before = switch (anchor) {
            case START -> 0;
            case MIDDLE -> face.width(text) / 2;
            case END -> face.width(text);
        };
        AffineTransform place = AffineTransform.getTranslateInstance(x, y);
        place.rotate(Math.toRadians(degrees));
        place.translate(-before, 0);
        fill(place.createTransformedShape(face.outline(text)), ink, 1);
    }

    @Override
    void image(BufferedImage image, Rectangle2D area) {
        AffineTransform place = AffineTransform.getTranslateInstance(area.getX(), area.getY());
        place.scale(area.getWidth() / image.getWidth(), area.getHeight() / image.getHeight());
        graphics.drawImage(image, place, null);
    }

    @Override
    void clipped(Rectangle2D area, Runnable drawing) {
        graphics.setClip(area);
        drawing.run();
        graphics.setClip(null);
    }
}
