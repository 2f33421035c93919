package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.log.CallLog;
import facet.automation.log.Log;
import facet.automation.log.VdiLog;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.port.Ports;
import facet.automation.screen.ConsoleStream;
import facet.hardware.Board;
import facet.hardware.sound.SampleSink;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files that a run writes as it goes. They stay open when a snapshot puts another machine in its place. */
final class Outputs implements AutoCloseable {
    private final MachineOptions options;
    private final Ports ports;
    private @Nullable LogFile vdiLog;
    private @Nullable LogFile callLog;

    Outputs(Board board, ConsoleStream console, MachineOptions options, @Nullable SampleSink speaker) {
        this.options = options;
        ports = new Ports(board, console, options, speaker);
        try {
            vdiLog = options.output(MachineOption.VDI_LOG).map(LogFile::new).orElse(null);
            callLog = options.output(MachineOption.LOG).map(LogFile::new).orElse(null);
        } catch (BadInputException e) {
            close();
            throw e;
        }
    }

    /** A log of that board for each file, by the name of its section in a snapshot. */
    Map<String, Log> startLogs(Board board) {
        Map<String, Log> logs = new LinkedHashMap<>();
        if (vdiLog != null) {
            logs.put("VDI log", vdiLog.next(out -> new VdiLog(board.memory(), out)));
        }
        if (callLog != null) {
            logs.put(
                    CallLog.section(options.calls()),
                    callLog.next(
                            out -> new CallLog(board.memory(), () -> board.cpu().d(0), options.calls(), out)));
        }
        return logs;
    }

    Ports ports() {
        return ports;
    }

    List<String> calls() {
        LogFile log = callLog != null ? callLog : vdiLog;
        if (log == null) {
            throw new IllegalStateException("calls are kept only with --log or --vdi-log");
        }
        return log.calls();
    }

    /** For someone who reads the files while the machine runs. */
    void flush() {
        if (vdiLog != null) {
            vdiLog.flush();
        }
        if (callLog != null) {
            callLog.flush();
        }
        ports.flush();
    }

    @Override
    public void close() {
        LogFile vdi = vdiLog;
        LogFile calls = callLog;
        try (vdi;
                calls) {
            ports.close();
        }
    }
}
