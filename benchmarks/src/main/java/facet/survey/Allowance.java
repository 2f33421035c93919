package facet.survey;

import java.util.regex.Pattern;

/** What may differ in the text of any two systems: the time, which starts at noon, and the free memory. */
final class Allowance {
    private static final Pattern TIME = Pattern.compile("\\b12:[0-5]\\d(:[0-5]\\d)?\\b");
    private static final Pattern NUMBER = Pattern.compile("\\d+([,.']\\d{3})*");
    private static final int MOST_DIGITS = 9;

    private Allowance() {}

    static boolean covers(String one, String other) {
        return one.equals(other) || general(one).equals(general(other));
    }

    private static String general(String text) {
        return NUMBER.matcher(TIME.matcher(text).replaceAll("<time>"))
                .replaceAll(number -> isFreeMemory(number.group().replaceAll("\\D", "")) ? "<free>" : number.group());
    }

    /** Most of the RAM, in bytes or in kilobytes. */
    private static boolean isFreeMemory(String digits) {
        long number = digits.length() > MOST_DIGITS ? 0 : Long.parseLong(digits);
        return isMostOfRam(number) || isMostOfRam(number << 10);
    }

    private static boolean isMostOfRam(long bytes) {
        return bytes > Equipment.RAM.bytes() * 3L / 4 && bytes < Equipment.RAM.bytes();
    }
}
