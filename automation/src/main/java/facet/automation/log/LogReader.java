package facet.automation.log;

import facet.host.HostFiles;
import facet.text.TextLines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a log that are not comments or blank, one at a time. A file counts as a log if its header or its first
 * call says so; after that any line is passed on, so that a damaged one shows as a difference.
 */
public final class LogReader implements AutoCloseable {
    /** A line in its standard spelling, and its number in the file. */
    public record Line(int number, String text) {}

    private static final String TERMINAL_CODE = "\033[";
    private static final Pattern HEADER =
            Pattern.compile(CallLine.HEADER.replace(" ", "\\h*") + "(\\d+)", Pattern.CASE_INSENSITIVE);

    private final Path file;
    private final TextLines in;
    private boolean recognised;

    private LogReader(Path file, TextLines in) {
        this.file = file;
        this.in = in;
    }

    public static LogReader open(Path file) throws CallLogException {
        if (Files.isDirectory(file)) {
            throw new CallLogException(file, "this is a folder, not a call log");
        }
        try {
            return new LogReader(file, new TextLines(Files.newInputStream(file)));
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
    }

    /** Null at the end. */
    public @Nullable Line next() throws CallLogException {
        for (String text = readLine(); text != null; text = readLine()) {
            String call = text.startsWith(CallLine.COMMENT) ? "" : Spelling.standard(text);
            if (call.isEmpty()) {
                recognised = isHeader(text) || recognised;
            } else {
                if (!recognised && !isKnownCall(call)) {
                    String why = text.contains(TERMINAL_CODE) ? " has a terminal's colour codes" : " is not a call";
                    throw new CallLogException(file, "not a call log: line " + in.number() + why);
                }
                recognised = true;
                return new Line(in.number(), call);
            }
        }
        if (!recognised) {
            throw new CallLogException(
                    file, in.number() == 0 ? "the file is empty" : "not a call log: it holds no calls");
        }
        return null;
    }

    @Override
    public void close() throws CallLogException {
        try {
            in.close();
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
    }

    /** Any two capitalised words have the form of a call, so outside the VDI the name must be a real one. */
    private static boolean isKnownCall(String text) {
        return CallLine.parse(text)
                .filter(line -> line.isVdi() || Bindings.named(line.function()) != null)
                .isPresent();
    }

    private boolean isHeader(String comment) throws CallLogException {
        Matcher header = HEADER.matcher(comment);
        if (!header.matches()) {
            return false;
        }
        if (!header.group(1).equals(Integer.toString(CallLine.VERSION))) {
            throw new CallLogException(
                    file,
                    "this is a call log of version " + header.group(1) + "; this Facet reads version "
                            + CallLine.VERSION);
        }
        return true;
    }

    private @Nullable String readLine() throws CallLogException {
        String line;
        try {
            line = in.next();
        } catch (IOException e) {
            throw new CallLogException(file, HostFiles.cause(e));
        }
        if (line == null) {
            return null;
        }
        if (TextLines.isMalformed(line)) {
            throw new CallLogException(file, "not a call log: it is not UTF-8 text");
        }
        if (line.length() > TextLines.MAX_LENGTH) {
            throw new CallLogException(file, "not a call log: line " + in.number() + " is longer than any call");
        }
        return line.strip();
    }
}
