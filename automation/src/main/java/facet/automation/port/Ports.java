package facet.automation.port;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.screen.ConsoleStream;
import facet.hardware.Board;
import facet.hardware.psg.Psg;
import facet.hardware.sound.SampleSink;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Connects a board's sound, sockets and console to the files that the options name, and to the host's speaker. */
public final class Ports implements AutoCloseable {
    private final Psg psg;
    private final List<PortFile> files = new ArrayList<>();
    private final List<SampleSink> listeners;
    private @Nullable WavWriter wav;

    public Ports(Board board, ConsoleStream console, MachineOptions options, @Nullable SampleSink speaker) {
        psg = board.psg();
        try {
            open(options.output(MachineOption.MIDI))
                    .ifPresent(file -> board.midi().connectOutput(file::write));
            open(options.output(MachineOption.SERIAL))
                    .ifPresent(file -> board.mfp().connectSerial(file::write));
            open(options.output(MachineOption.PRINTER)).ifPresent(file -> psg.connectPrinter(file::write));
            open(options.output(MachineOption.CONSOLE)).ifPresent(file -> console.copyTo(file::write));
            wav = open(options.output(MachineOption.WAV)).map(WavWriter::new).orElse(null);
        } catch (BadInputException e) {
            files.forEach(PortFile::close);
            throw e;
        }
        listeners = Stream.concat(Stream.ofNullable(wav), Stream.ofNullable(speaker))
                .toList();
        if (!listeners.isEmpty()) {
            psg.connectAudio((mono, count) -> listeners.forEach(listener -> listener.accept(mono, count)));
        }
    }

    /** Delivers the frame's sound, and reports a file that could not be written meanwhile. */
    public void frameEnded() {
        if (!listeners.isEmpty()) {
            psg.flushAudio();
        }
        files.forEach(PortFile::reportFailure);
    }

    /** For someone who reads the files while the machine runs. */
    public void flush() {
        files.forEach(PortFile::flush);
    }

    /** One file's failure does not keep the others from being completed. */
    @Override
    public void close() {
        if (wav != null) {
            wav.finish();
        }
        List<String> failures = new ArrayList<>();
        for (PortFile file : files) {
            try {
                file.close();
            } catch (BadInputException e) {
                failures.add(e.getMessage());
            }
        }
        if (!failures.isEmpty()) {
            throw new BadInputException(String.join("; ", failures));
        }
    }

    private Optional<PortFile> open(Optional<Path> name) {
        Optional<PortFile> file = name.map(PortFile::new);
        file.ifPresent(files::add);
        return file;
    }
}
