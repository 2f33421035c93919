package facet.engine.log;

import facet.automation.log.Field;
import facet.text.Escapes;
import facet.tos.program.LoadedProgram;

/** The fixed words of a call log. */
public final class LogSyntax {
    static final int VERSION = 2;

    /** A log's first line, but for the version. */
    static final String HEADER = "# facet call log ";

    static final String COMMENT = "#";
    public static final String NO_WORKSTATION = "";
    public static final String ARROW = "->";

    private LogSyntax() {}

    /** Whatever a program is called, its name stays one word and starts no comment. */
    static String nameOf(LoadedProgram program) {
        return program.name().isEmpty() ? Field.UNKNOWN : Escapes.escape(program.name(), " #");
    }
}
