package facet.tests.tos;

import static facet.tests.tos.Calls.BUFFER;
import static facet.tos.call.GemdosFunction.DCREATE;
import static facet.tos.call.GemdosFunction.DDELETE;
import static facet.tos.call.GemdosFunction.DGETDRV;
import static facet.tos.call.GemdosFunction.DGETPATH;
import static facet.tos.call.GemdosFunction.DSETPATH;
import static facet.tos.call.GemdosFunction.FATTRIB;
import static facet.tos.call.GemdosFunction.FCLOSE;
import static facet.tos.call.GemdosFunction.FCREATE;
import static facet.tos.call.GemdosFunction.FDELETE;
import static facet.tos.call.GemdosFunction.FOPEN;
import static facet.tos.call.GemdosFunction.FRENAME;
import static facet.tos.call.GemdosFunction.FSEEK;
import static facet.tos.call.GemdosFunction.FSFIRST;
import static facet.tos.call.GemdosFunction.PEXEC;

import facet.tos.call.GemdosFunction;
import facet.tos.memory.GuestStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each call that takes a path, with paths of every odd shape: its answer, and what it does to the files. */
class PathsTest {
    /** Between bars. The current folder is \T, and @ stands for the current drive's letter. */
    private static final String PATHS = """
            |\\|\\\\|.|..|...|.\\|..\\|..\\..|..\\..\\T\\F.TXT|\\..|\\.|\\..\\T\\F.TXT|\\.\\T\\F.TXT
            @:|@:\\|@:F.TXT|@:\\T\\F.TXT|@:..\\T\\F.TXT|@:@:F.TXT|G:|G:\\F.TXT|Z:F.TXT|1:F.TXT|:|:F.TXT|\\@:F.TXT
            F.TXT|f.txt|F|F.|F.TXT.|F.TXT.BAK|F..TXT|F.TXTMORE|F.TXT\\|F.TXT\\.|F.TXT\\X|F.TXT\\..\\F.TXT|.\\F.TXT
            BARE|BARE.|BARE..|LONGNAME.TXT|LONGNAMEMORE.TXT|LONGNAME MORE.TXT|LONGNAME*X.TXT|NEW|NEW.|new.txt|NEW\\
            F.TXT |F .TXT|F. TXT| F.TXT|BARE X|BARE    .   |N W.TXT|.TXT|.NEW\\F.TXT|..NEW\\T\\F.TXT
            D|D.|D\\|D\\.|D\\..|D\\.\\|D\\..\\|D\\\\|D\\\\G.TXT|D\\G.TXT|d\\g.txt|D.\\G.TXT|D \\G.TXT|D/G.TXT|D\\NEW
            E|E\\|E\\.|E\\..\\E|E\\..\\F.TXT|\\T|\\T\\|\\\\T|\\\\T\\F.TXT|NO\\F.TXT|NO\\..\\F.TXT|NO\\..|NO\\.|NO\\
            *|*.|*.*|?|?.*|*.TXT|*.T|*.T*|F*|F*.*|F?.TXT|F*X.TXT|*F.TXT|*TXT|**.*|*.*X|*.?X?|????????.???|.*|N*.*
            D*|D?|D*\\G.TXT|?\\G.TXT|D\\*.*|D\\*|E\\*.*|E\\?|E\\??|E\\.*|*\\*.*
            A+B|A,B|A;B|A<B|A=B|A>B|A[B|A]B|A"B|A/B|AB:C|A-_!#$%&.'()|{}~^`|Äö.ü|NEW.TXT;1|NEWNAMEX=
            """;

    private Calls calls;
    private GuestTree tree;
    private List<String> usual;

    @Test
    void onAFloppy() throws IOException {
        RomAnswers.assertOnFloppy("paths", shapes());
    }

    @Test
    void onAFolder(@TempDir Path folder) throws IOException {
        RomAnswers.assertOnFolder("paths", folder, shapes());
    }

    /** EmuTOS runs out of memory for folders if one machine is given them all. */
    private List<Consumer<Calls>> shapes() {
        return PATHS.lines()
                .<Consumer<Calls>>map(line -> given -> tryAll(given, line))
                .toList();
    }

    private void tryAll(Calls given, String shapes) {
        calls = given;
        tree = new GuestTree(calls);
        rebuild();
        usual = contents();
        String letter = Character.toString('a' + calls.quietly(DGETDRV));
        for (String shape : shapes.split("\\|")) {
            String path = shape.replace("@", letter);
            note(FSFIRST, shape, tree.names(path, 0x10));
            note(FOPEN, shape, open(path));
            note(FATTRIB, shape, calls.quietly(FATTRIB, path, 0, 0));
            note(PEXEC, shape, calls.quietly(PEXEC, 3, path, "", 0L));
            note(DSETPATH, shape, setPath(path));
            int handle = calls.quietly(FCREATE, path, 0);
            calls.quietly(FCLOSE, handle < 0 ? -1 : handle);
            note(FCREATE, shape, effect(handle));
            for (GemdosFunction function : List.of(FDELETE, DCREATE, DDELETE)) {
                note(function, shape, effect(calls.quietly(function, path)));
            }
            // EmuTOS spoils the disk by renaming a folder's dots, or by giving a file no name.
            if (!tree.names(path, 0x10).matches("\\[\\.[.,\\]].*")) {
                note(FRENAME, shape + ", OTHER", effect(calls.quietly(FRENAME, 0, path, "OTHER")));
            }
            if (!path.matches("(.*\\\\|[a-z]:)?(\\.[^\\\\]*)?")) {
                note(FRENAME, "BARE, " + shape, effect(calls.quietly(FRENAME, 0, "BARE", path)));
            }
        }
    }

    /** A file is known by its size. */
    private String open(String path) {
        int handle = calls.quietly(FOPEN, path, 0);
        if (handle < 0) {
            return String.valueOf(handle);
        }
        int size = calls.quietly(FSEEK, 0L, handle, 2);
        calls.quietly(FCLOSE, handle);
        return handle + " size " + size;
    }

    private String setPath(String path) {
        int result = calls.quietly(DSETPATH, path);
        calls.quietly(DGETPATH, BUFFER, 0);
        calls.quietly(DSETPATH, "\\T");
        return result + " in " + GuestStrings.read(calls.probe().memory, (int) BUFFER);
    }

    private String effect(int result) {
        if (result < 0) {
            return String.valueOf(result);
        }
        List<String> now = contents();
        if (!now.equals(usual)) {
            rebuild();
        }
        return Stream.concat(
                        usual.stream().filter(entry -> !now.contains(entry)).map(entry -> " -" + entry),
                        now.stream().filter(entry -> !usual.contains(entry)).map(entry -> " +" + entry))
                .collect(Collectors.joining("", String.valueOf(result), ""));
    }

    private List<String> contents() {
        return tree.all().stream()
                .map(entry -> entry.name() + (entry.isFolder() ? "\\" : "(" + entry.size() + ")"))
                .sorted()
                .toList();
    }

    /** In alphabetical order, which a folder drive keeps. */
    private void rebuild() {
        tree.wipe();
        calls.quietly(DCREATE, "T");
        calls.quietly(DSETPATH, "T");
        tree.makeFile("BARE", 1);
        calls.quietly(DCREATE, "D");
        tree.makeFile("D\\G.TXT", 2);
        calls.quietly(DCREATE, "E");
        tree.makeFile("F.TXT", 3);
        tree.makeFile("LONGNAME.TXT", 4);
        calls.forceChange();
        calls.quietly(DSETPATH, "\\T");
    }

    private void note(GemdosFunction function, String shape, Object answer) {
        calls.probe().note(Calls.spell(function, shape), answer);
    }
}
