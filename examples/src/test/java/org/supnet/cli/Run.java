package org.supnet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of the command line, inside the test's JVM. */
record Run(int status, String out, String err) {
    static Run supnet(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Run(status, out.toString(), err.toString());
    }

    /** Asserts the exit status. */
    Run exits(int expected) {
        assertThat(status).as("the status after%n%s%s", out, err).isEqualTo(expected);
        return this;
    }

    /** Asserts that the input was refused with a message that has these parts, and no stack trace. */
    void refuses(String... parts) {
        exits(2);
        assertThat(err).contains(parts).doesNotContain("Exception", "\tat ");
        assertThat(out).isEmpty();
    }

    /** Returns a number of the JSON output. */
    double number(String field) {
        Matcher match = Pattern.compile("\"" + field + "\":\\[?([-+.0-9E]+)").matcher(out);
        assertThat(match.find()).as("%s in %s", field, out).isTrue();
        return Double.parseDouble(match.group(1));
    }
}
