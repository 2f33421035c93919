package facet.tests.tos;

import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.BiosFunction.GETBPB;
import static facet.tos.call.BiosFunction.RWABS;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FWRITE;

import facet.disk.DirectoryEntry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every mask of attributes, against every kind of entry. */
class AttributesTest {
    private static final int[] MASKS = IntStream.concat(
                    IntStream.range(0, 0x40), IntStream.of(0x40, 0x48, 0x80, 0xFF, 0x100, 0x108, -1))
            .toArray();
    private static final int[] KINDS = IntStream.range(0, 0x40)
            .filter(bits -> (bits & ~DirectoryEntry.CHANGEABLE_ATTRIBUTES) == 0)
            .toArray();

    private Calls calls;
    private GuestTree tree;

    @Test
    void onAFloppy() throws IOException {
        RomAnswers.assertOnFloppy("attributes", this::tryAll);
    }

    @Test
    void onAFolder(@TempDir Path folder) throws IOException {
        RomAnswers.assertOnFolder("attributes", folder, List.of(this::tryAll));
    }

    @Test
    void aLabelThatTheDiskCameWith() throws IOException {
        RomAnswers.assertOnFloppy("label", given -> {
            start(given);
            calls.quietly(FCLOSE, calls.quietly(FCREATE, "NAME", DirectoryEntry.LABEL));
            for (int attributes : new int[] {0x08, 0x28}) {
                markFirstEntry(attributes);
                String kind = "label %02x: ".formatted(attributes);
                IntStream.of(MASKS).forEach(mask -> note(kind + "Fsfirst", mask, tree.names("*.*", mask)));
            }
            markFirstEntry(DirectoryEntry.LABEL);
            calls.call(FOPEN, "NAME", 0);
            calls.call(FATTRIB, "NAME", 0, 0);
            calls.call(FDELETE, "NAME");
            calls.call(FRENAME, 0, "NAME", "OTHER");
            calls.call(DSETPATH, "NAME");
            calls.call(FCLOSE, calls.call(FCREATE, "NAME", 0));
            calls.call(FCLOSE, calls.call(FCREATE, "SECOND", DirectoryEntry.LABEL));
            calls.probe().note("labels", tree.names("*.*", DirectoryEntry.LABEL));
            calls.call(DCREATE, "D");
            calls.call(FCREATE, "D\\THIRD", DirectoryEntry.LABEL);
        });
    }

    /** Changes the root's first sector behind GEMDOS's back, and makes it read the disk again. */
    private void markFirstEntry(int attributes) {
        int bpb = calls.quietly(GETBPB, 0);
        int root = calls.probe().memory.readWord(bpb + 8) + calls.probe().memory.readWord(bpb + 10);
        calls.quietly(RWABS, 2, BUFFER, 1, root, 0);
        calls.probe().memory.writeByte((int) BUFFER + 11, attributes);
        calls.quietly(RWABS, 3, BUFFER, 1, root, 0);
        calls.forceChange();
    }

    private void start(Calls given) {
        calls = given;
        tree = new GuestTree(calls);
        tree.wipe();
    }

    private void tryAll(Calls given) {
        start(given);
        calls.quietly(DCREATE, "T");
        calls.quietly(DCREATE, "T\\D");
        calls.forceChange();
        calls.quietly(DSETPATH, "\\T");
        for (int kind : KINDS) {
            make("%02X".formatted(kind), kind);
        }
        for (int mask : MASKS) {
            note("Fsfirst", mask, tree.names("*.*", mask));
            note("Fattrib of a folder", mask, calls.quietly(FATTRIB, "D", 1, mask));
            note("Fcreate over a folder", mask, calls.quietly(FCREATE, "D", mask));
            make("F", 0);
            note("Fattrib", mask, calls.quietly(FATTRIB, "F", 1, mask) + " " + attributesOf("F"));
            remove("F");
            int handle = calls.quietly(FCREATE, "F", mask);
            int written = handle < 0 ? 0 : calls.quietly(FWRITE, handle, 1L, BUFFER);
            calls.quietly(FCLOSE, handle < 0 ? -1 : handle);
            note("Fcreate", mask, handle + " wrote " + written + " " + attributesOf("F"));
            remove("F");
        }
        IntStream.of(KINDS).forEach(this::use);
    }

    private void use(int kind) {
        make("F", kind);
        for (int mode : new int[] {0, 1, 2, 3, 4, 8, 0x41, -1}) {
            int handle = calls.quietly(FOPEN, "F", mode);
            calls.quietly(FCLOSE, handle < 0 ? -1 : handle);
            note("Fopen in mode " + mode, kind, handle + " " + attributesOf("F"));
        }
        note("Frename", kind, calls.quietly(FRENAME, 0, "F", "G") + " " + attributesOf("G"));
        remove("G");
        make("F", kind);
        note("Frename to a folder", kind, calls.quietly(FRENAME, 0, "F", "D\\G") + " " + attributesOf("D\\G"));
        remove("D\\G");
        make("F", kind);
        note("Dcreate over it", kind, calls.quietly(DCREATE, "F"));
        int handle = calls.quietly(FCREATE, "F", 0);
        calls.quietly(FCLOSE, handle < 0 ? -1 : handle);
        note("Fcreate over it", kind, handle + " " + attributesOf("F"));
        make("F", kind);
        note("Fdelete", kind, calls.quietly(FDELETE, "F"));
        make("F", kind);
        make("G", 0);
        note("Frename over it", kind, calls.quietly(FRENAME, 0, "G", "F"));
        remove("G");
        remove("F");
        remove("F");
    }

    private void make(String name, int attributes) {
        remove(name);
        tree.makeFile(name, 1);
        calls.quietly(FATTRIB, name, 1, attributes);
    }

    private void remove(String name) {
        calls.quietly(FATTRIB, name, 1, 0);
        calls.quietly(FDELETE, name);
    }

    private List<String> attributesOf(String name) {
        return tree.search(name, 0x3F).stream()
                .map(entry -> "%02x".formatted(entry.attributes()))
                .toList();
    }

    private void note(String what, int mask, Object answer) {
        calls.probe().note("%s %02x".formatted(what, mask & 0xFFFF), answer);
    }
}
