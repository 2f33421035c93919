package facet.automation;

import facet.automation.error.BadInputException;
import facet.automation.exec.HostConsole;
import facet.automation.exec.Invocation;
import facet.automation.exec.Stdio;
import facet.automation.media.MediaUse;
import facet.automation.media.RunFiles;
import facet.automation.natfeats.NatFeats;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.system.BuiltInGuest;
import facet.gem.BuiltInSystem;
import facet.gem.bios.Device;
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
            Host around,
            Runnable watchdog) {
        MachineOptions asked = options.withMedia(List.of(folder, program)).with(MachineOption.NO_ACC);

        if (Files.isDirectory(program)) {
            throw BadInputException.about(program, "a folder, not a program");
        }
        if (program.toString().toUpperCase(Locale.ROOT).endsWith(".ACC")) {
            throw BadInputException.about(program, "an accessory, not a TOS program");
        }
        RunFiles files = new RunFiles();
        Host host = around.withUse(MediaUse.COMMAND);
        try (Machine machine = Machine.switchOn(Blueprint.of(asked, host, files), host, files)) {
            String path = machine.media().program();
            if (path == null || !(machine.system() instanceof BuiltInGuest guest)) {
                throw BadInputException.about(program, "not a TOS program");
            }
            Invocation invocation = new Invocation(path, arguments);
            if (invocation.overflowsTail()) {
                host.notice("the arguments do not fit a command line; only a program that reads ARGV gets them all");
            }
            try (HostConsole console = new HostConsole(stdio, guest.system().keyboard(), watchdog)) {
                connect(guest.system(), invocation, console);
                return await(machine, invocation, console, watchdog);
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

    private static int await(Machine machine, Invocation invocation, HostConsole console, Runnable watchdog) {
        while (true) {
            machine.runFrames(1);
            if (invocation.exitCode().isPresent()) {
                return invocation.exitCode().getAsInt();
            }
            if (invocation.isRunning() && machine.system().programs().isEmpty()) {
                throw new BadInputException(invocation.path() + " has reset the machine");
            }
            console.frameEnded(machine.guest().activity().isAtRest());
            watchdog.run();
        }
    }
}
