package facet.automation.run;

import facet.automation.Host;
import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.engine.Configuration;
import facet.engine.Environment;
import facet.engine.Run;
import facet.engine.exec.HostConsole;
import facet.engine.exec.Invocation;
import facet.engine.exec.Stdio;
import facet.engine.files.RunFiles;
import facet.engine.media.MediaUse;
import facet.engine.natfeats.NatFeats;
import facet.engine.system.BuiltInGuest;
import facet.gem.BuiltInSystem;
import facet.tos.call.Device;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Runs a TOS program as a host command, on the built-in system. */
public final class Exec {
    private Exec() {}

    /**
     * Returns the program's exit code.
     *
     * @param folder becomes drive C, and gets the program's changes however it ends
     * @param watchdog is run between frames and during waits for input, and may throw to end the run
     */
    public static int run(
            Path program,
            List<String> arguments,
            Path folder,
            MachineOptions options,
            Stdio stdio,
            Host host,
            Runnable watchdog) {
        MachineOptions asked = options.withMedia(List.of(folder, program)).with(MachineOption.NO_ACC);

        if (Files.isDirectory(program)) {
            throw BadInputException.about(program, "a folder, not a program");
        }
        if (program.toString().toUpperCase(Locale.ROOT).endsWith(".ACC")) {
            throw BadInputException.about(program, "an accessory, not a TOS program");
        }
        RunFiles files = new RunFiles();
        HostViewer viewer = new HostViewer(host);
        RunOptions resolved = RunOptions.of(asked).usedFor(MediaUse.COMMAND);
        Environment environment = resolved.environment(files, viewer::notice);
        Configuration configuration = Configuration.of(resolved.boot(host), environment, resolved.outputs());
        try (Run run = Run.switchOn(configuration, environment, resolved.outputs(), viewer)) {
            String path = run.machine().boot().run();
            if (path == null || !(run.system() instanceof BuiltInGuest guest)) {
                throw BadInputException.about(program, "not a TOS program");
            }
            Invocation invocation = new Invocation(path, arguments);
            if (invocation.overflowsTail()) {
                viewer.notice("the arguments do not fit a command line; only a program that reads ARGV gets them all");
            }
            try (HostConsole console = new HostConsole(stdio, guest.system(), watchdog)) {
                connect(guest.system(), invocation, console);
                return await(run, invocation, console, watchdog);
            }
        }
    }

    private static void connect(BuiltInSystem system, Invocation invocation, HostConsole console) {
        system.runAsCommand(invocation, console);
        // The desktop clears the screen before and after.
        system.connectConsole(code -> {
            if (invocation.isRunning()) {
                console.print(code);
            }
        });
        NatFeats.install(system.board(), text -> console.write(Device.SERIAL, text), invocation::ended);
    }

    private static int await(Run run, Invocation invocation, HostConsole console, Runnable watchdog) {
        while (true) {
            run.runFrames(1);
            if (invocation.exitCode().isPresent()) {
                return invocation.exitCode().getAsInt();
            }
            if (invocation.isRunning() && run.system().programs().isEmpty()) {
                throw new BadInputException(invocation.path() + " has reset the machine");
            }
            console.frameEnded(run.machine().activity().isAtRest());
            watchdog.run();
        }
    }
}
