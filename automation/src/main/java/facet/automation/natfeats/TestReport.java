package facet.automation.natfeats;

import facet.automation.error.ExpectationFailedException;
import facet.hardware.Board;
import facet.text.AtariCharset;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * What a program says through NatFeats while a script or a person works the machine. A snapshot needs none of this,
 * since a program that has exited repeats that call.
 */
public final class TestReport {
    private static final String PREFIX = "NF_STDERR: ";
    private static final int LONGEST_LINE = 4096;

    private final Consumer<String> notices;
    private final boolean exitCanFail;
    private final StringBuilder line = new StringBuilder();
    private OptionalInt exitInFrame = OptionalInt.empty();
    private boolean exited;
    private int failure;

    /** Unless {@code exitCanFail}, a status other than 0 is only a notice too. */
    public TestReport(Consumer<String> notices, boolean exitCanFail) {
        this.notices = notices;
        this.exitCanFail = exitCanFail;
    }

    /** Whether that notice is the program's, and not Facet's. */
    public static boolean isOwn(String notice) {
        return notice.startsWith(PREFIX);
    }

    public void listenTo(Board board) {
        NatFeats.install(board, this::print, status -> exitInFrame = OptionalInt.of(status));
    }

    public void frameEnded() {
        if (exitInFrame.isPresent() && !exited) {
            flush();
            failure = exitCanFail ? exitInFrame.getAsInt() : 0;
            if (failure == 0) {
                notices.accept(exitWith(exitInFrame.getAsInt()));
            }
        }
        exited = exitInFrame.isPresent();
        exitInFrame = OptionalInt.empty();
    }

    /** Whether the program stands at its exit, as it does until a reset. */
    public boolean hasExited() {
        return exited;
    }

    /** Throws once, so that the machine can still be examined. */
    public void throwIfFailed() {
        int status = failure;
        failure = 0;
        if (status != 0) {
            throw new ExpectationFailedException(exitWith(status));
        }
    }

    /** Passes on a line that lacks its end. */
    public void flush() {
        if (!line.isEmpty()) {
            endLine();
        }
    }

    private void print(byte[] text) {
        for (byte code : text) {
            if (code != '\r' && code != '\n') {
                line.append(code == '\t' ? ' ' : AtariCharset.toUnicode(Byte.toUnsignedInt(code)));
            }
            if (code == '\n' || line.length() == LONGEST_LINE) {
                endLine();
            }
        }
    }

    private void endLine() {
        notices.accept(PREFIX + line);
        line.setLength(0);
    }

    private static String exitWith(int status) {
        return "the program has exited through NatFeats with status " + status;
    }
}
