package facet.soak;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import facet.disk.DosPath;
import facet.disk.FloppyDisk;
import facet.disk.filesystem.FatVolume;
import facet.disk.image.DiskImages;
import facet.reversi.BundledDisk;
import facet.tests.Corpus;
import facet.tests.Guest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the six accessories of a soak.
 *
 * @param entry its line in the Desk menu
 * @param mark text or a window's title that shows that it has opened
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record DeskAccessory(String name, String entry, String mark, boolean isOurs, byte[] code) {
    private record InCorpus(String file, String entry, String mark) {}

    private static final List<InCorpus> IN_CORPUS = List.of(
            new InCorpus("xcontrol/XCONTROL.ACC", "Control Panel", "CONTROL PANEL"),
            new InCorpus("cli/CLI.ACC", "Command Line", ": >"),
            new InCorpus("cmanship-acc/C23PRG1.ACC", "Date/Time", "DATE AND TIME"),
            new InCorpus("setfast/SETFAST.ACC", "SetFast", "Einzeln"),
            new InCorpus("1stguide/1STGUIDE.ACC", "1st Guide", "Directory:"));

    /** Other people's if the corpus has them all, and otherwise ours. */
    static List<DeskAccessory> six() throws Exception {
        boolean inCorpus = Corpus.has(Corpus.START_DISK) && IN_CORPUS.stream().allMatch(each -> Corpus.has(each.file));
        return inCorpus ? fromCorpus() : ours();
    }

    private static List<DeskAccessory> fromCorpus() throws Exception {
        List<DeskAccessory> six = new ArrayList<>();
        six.add(reversi(DiskImages.read(Corpus.startDisk()), "REVERSI.STQ\\REVERSI.ACC", false));
        for (InCorpus each : IN_CORPUS) {
            Path file = Corpus.file(each.file);
            String name = file.getFileName().toString().replace(".ACC", "");
            six.add(new DeskAccessory(name, each.entry, each.mark, false, Files.readAllBytes(file)));
        }
        return six;
    }

    static List<DeskAccessory> ours() throws Exception {
        List<DeskAccessory> six = new ArrayList<>();
        six.add(reversi(BundledDisk.create(), "REVERSI.ACC", true));
        String watcher = new String(Guest.bytes("WATCHER.ACC"), ISO_8859_1);
        // Each copy gets a menu entry, a title and a file of its own.
        for (int copy = 1; six.size() < 6; copy++) {
            String name = "WATCH_" + copy;
            String entry = "Watch " + copy;
            byte[] code =
                    watcher.replace("WATCHER", name).replace("Watcher", entry).getBytes(ISO_8859_1);
            six.add(new DeskAccessory(name, entry, " " + name + " ", true, code));
        }
        return six;
    }

    private static DeskAccessory reversi(FloppyDisk disk, String path, boolean isOurs) throws Exception {
        byte[] code = FatVolume.on(disk).read(DosPath.parse(path));
        return new DeskAccessory("REVERSI", "Reversi", "REVERSI", isOurs, code);
    }
}
