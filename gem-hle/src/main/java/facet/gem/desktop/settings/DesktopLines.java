package facet.gem.desktop.settings;

import facet.disk.name.DosName;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The desktop's lines of DESKTOP.INF, in TOS 1's format. Lines that it cannot read are passed over, and kept. */
public record DesktopLines(List<String> lines) {
    private static final String BYTE = " (\\p{XDigit}{2})";
    private static final Pattern PREFERENCES = Pattern.compile("#E" + BYTE + ".*");
    /** The last {@code @} ends the path, since a folder's name may have one. */
    private static final Pattern WINDOW = Pattern.compile("#W" + BYTE.repeat(7) + " (.*?)@[@ ]*");

    private static final Pattern ICON = Pattern.compile("#([MT])" + BYTE.repeat(4) + " ([A-P ]) ([^@]*)@.*");
    private static final Pattern APPLICATION = Pattern.compile("#([GFPY])" + BYTE.repeat(2) + " +([^@]*)@ ([^@]*)@.*");
    private static final Pattern AUTO_START = Pattern.compile("#Z" + BYTE + " ([^@]+)@.*");
    private static final int HEXADECIMAL = 16;

    /** Without these, Atari's desktop shows no files and starts no programs. */
    private static final List<String> FILE_TYPES = List.of(
            "#F FF 04   @ *.*@ ",
            "#D FF 01   @ *.*@ ",
            "#G 03 FF   *.APP@ @ ",
            "#G 03 FF   *.PRG@ @ ",
            "#P 03 FF   *.TTP@ @ ",
            "#F 03 04   *.TOS@ @ ");

    public Preferences preferences() {
        return matching(PREFERENCES)
                .map(line -> new Preferences(number(line, 1)))
                .findFirst()
                .orElse(Preferences.USUAL);
    }

    /** From the bottom one up. */
    public List<WindowSetting> windows() {
        return matching(WINDOW)
                .map(line -> new WindowSetting(
                        number(line, 1),
                        number(line, 2),
                        new Rect(number(line, 3), number(line, 4), number(line, 5), number(line, 6)),
                        line.group(8).strip()))
                .toList();
    }

    public List<IconSetting> icons() {
        return matching(ICON)
                .map(line -> new IconSetting(
                        new Point(number(line, 2), number(line, 3)),
                        letterOf(line),
                        line.group(7).strip()))
                .toList();
    }

    /** The program that Install Application has named for such a document, if there is one. */
    public Optional<String> applicationFor(String document) {
        return matching(APPLICATION)
                .filter(line -> !line.group(4).isBlank() && !line.group(4).contains("*"))
                .filter(line -> !line.group(5).isBlank()
                        && DosName.matches(line.group(5).strip(), document))
                .map(line -> line.group(4).strip())
                .findFirst();
    }

    /** The program that TOS 1.4 starts in place of the desktop. */
    public Optional<String> autoStart() {
        return matching(AUTO_START).map(line -> line.group(2).strip()).findFirst();
    }

    public DesktopLines with(
            Preferences preferences, Resolution resolution, List<WindowSetting> windows, List<IconSetting> icons) {
        List<String> written =
                new ArrayList<>(matching(AUTO_START).map(Matcher::group).toList());
        written.add("#E" + bytes(preferences.bits(), resolution.mode() + 1) + " ");
        for (WindowSetting window : windows) {
            Rect cells = window.cells();
            written.add("#W"
                    + bytes(
                            window.firstColumn(),
                            window.firstRow(),
                            cells.x(),
                            cells.y(),
                            cells.width(),
                            cells.height(),
                            0)
                    + " " + window.path() + "@");
        }
        for (IconSetting icon : icons) {
            boolean trash = icon.letter() == IconSetting.TRASH;
            written.add(
                    (trash ? "#T" : "#M") + bytes(icon.cell().x(), icon.cell().y(), trash ? 2 : 0, 0xFF) + " "
                            + icon.letter() + " " + icon.label() + "@ @ ");
        }
        // The disk may go back to a machine that has these drives, and a RAM disk may yet be started.
        matching(ICON)
                .filter(line -> icons.stream().noneMatch(icon -> icon.letter() == letterOf(line)))
                .forEach(line -> written.add(line.group()));
        lines.stream()
                .filter(line -> Stream.of(AUTO_START, PREFERENCES, WINDOW, ICON)
                        .noneMatch(kind -> kind.matcher(line).matches()))
                .forEach(written::add);
        if (matching(APPLICATION).findAny().isEmpty()) {
            written.addAll(FILE_TYPES);
        }
        return new DesktopLines(written);
    }

    private Stream<Matcher> matching(Pattern kind) {
        return lines.stream().map(kind::matcher).filter(Matcher::matches);
    }

    private static char letterOf(Matcher icon) {
        return icon.group(1).equals("T") ? IconSetting.TRASH : icon.group(6).charAt(0);
    }

    private static int number(Matcher line, int group) {
        return Integer.parseInt(line.group(group), HEXADECIMAL);
    }

    private static String bytes(int... values) {
        return IntStream.of(values)
                .mapToObj(value -> " " + HexFormat.of().withUpperCase().toHexDigits((byte) Math.min(value, 0xFF)))
                .collect(Collectors.joining());
    }
}
