package facet.bench;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.tests.Corpus;
import facet.tests.Heap;
import java.lang.ref.Reference;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The heap that each further machine takes, beyond its 1 MB of guest RAM. */
final class Footprint {
    private static final int MACHINES = 50;

    private Footprint() {}

    static void report() {
        MachineOptions rom = MachineOptions.NONE.withTos(Corpus.rom()).withMedium(Corpus.startDisk());
        Table table = new Table("Each further machine", "MB beyond its RAM");
        table.row("Bundled Reversi open", beyondRam(() -> Reversi.open(Reversi.bootBundled())));
        table.row("Original Reversi open", beyondRam(() -> Reversi.open(Reversi.bootOriginal())));
        table.row("The same on EmuTOS", beyondRam(() -> Reversi.open(AtariSt.boot(rom, Reversi.SILENT))));
    }

    private static double beyondRam(Supplier<AtariSt> machine) {
        machine.get().close();
        long before = Heap.liveBytes();
        Object machines = Stream.generate(machine)
                .limit(MACHINES)
                .peek(AtariSt::screenshot)
                .toList();
        try {
            return (Heap.liveBytes() - before) / Heap.MEGABYTE / MACHINES - 1;
        } finally {
            Reference.reachabilityFence(machines);
        }
    }
}
