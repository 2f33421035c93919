package facet.survey;

import java.util.Arrays;

/** Quotes two texts from shortly before the place where they part. */
final class Excerpts {
    private static final int BEFORE = 40;
    private static final int LENGTH = 200;

    private Excerpts() {}

    static String of(String onRom, String onBuiltIn) {
        int start = Math.max(0, Arrays.mismatch(onRom.toCharArray(), onBuiltIn.toCharArray()) - BEFORE);
        return "EmuTOS " + cut(onRom, start) + " | built-in " + cut(onBuiltIn, start);
    }

    private static String cut(String text, int start) {
        int end = Math.min(text.length(), start + LENGTH);
        String rest = end < text.length() ? "... (" + (text.length() - end) + " more)" : "";
        return (start > 0 ? "..." : "") + text.substring(start, end).replaceAll(" +", " ") + rest;
    }
}
