package org.supnet.train;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.supnet.Cases;

/** The chapter's samples, initial weights and results, from /chapter/numbers.json. */
final class Chapter {
    private static final String TRAINING = Cases.text("/chapter/numbers.json").split("\"training\"", -1)[1];

    private Chapter() {}

    /** Returns the number or the array under the given occurrence of a key, counted from 0. */
    static double[] numbers(String key, int occurrence) {
        String value = Pattern.compile("\"" + key + "\":\\s*(\\[[^]]*|[^,}]*)")
                .matcher(TRAINING)
                .results()
                .toList()
                .get(occurrence)
                .group(1);
        return Arrays.stream(value.replace("[", "").split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
