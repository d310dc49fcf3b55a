package org.supnet.cli;

/** One line of standard error that is rewritten as a job goes on. It shows only on a terminal. */
final class ProgressLine implements AutoCloseable {
    private static final int COLUMNS = 79;

    @SuppressWarnings("SystemConsoleNull") // null off a terminal on the long-term releases that we support
    private final boolean terminal = System.console() != null;

    private int shown;

    synchronized void show(String text) {
        if (terminal) {
            String line = text.substring(0, Math.min(text.length(), COLUMNS));
            System.err.print("\r" + " ".repeat(shown) + "\r" + line);
            shown = line.length();
        }
    }

    @Override
    public void close() {
        show("");
    }
}
