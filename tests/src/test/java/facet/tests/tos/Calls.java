package facet.tests.tos;

import facet.tests.Floppy;
import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tos.call.BiosFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.call.SystemFunction;
import facet.tos.call.XbiosFunction;
import java.util.List;
import java.util.stream.Stream;

/** A probe's calls with arguments that read well: an Integer is a word, a Long a longword, and a String a pointer. */
record Calls(Probe probe) {
    /** 64K for a call's data, at the same address on both systems. */
    static final long BUFFER = Probe.END_OF_DATA - 0x10000;

    /** Notes the call with its result. */
    int call(SystemFunction function, Object... arguments) {
        int result = quietly(function, arguments);
        probe.note(spell(function, arguments), result);
        return result;
    }

    int quietly(SystemFunction function, Object... arguments) {
        probe.freeBlocks();
        int[] words = Words.join(Stream.of(arguments).map(this::words).toArray(int[][]::new));
        try {
            return probe.quietly(() -> trap(function, words));
        } catch (AssertionError failure) {
            List<String> lines = probe.transcript();
            List<String> last = lines.subList(Math.max(0, lines.size() - 2), lines.size());
            throw new AssertionError(spell(function, arguments) + " after " + last, failure);
        }
    }

    private int trap(SystemFunction function, int[] words) {
        if (function instanceof GemdosFunction gemdos) {
            return probe.gemdos(gemdos, words);
        }
        return function instanceof BiosFunction bios
                ? probe.bios(bios, words)
                : probe.xbios((XbiosFunction) function, words);
    }

    /** A blank 720K disk, since the one that a ROM boots from has been enlarged for its desktop's file. */
    void insertBlankDisk() {
        probe.board().drive(0).insert(new Floppy().disk());
        probe.user.waitFrames(100);
        quietly(GemdosFunction.FSFIRST, "*.*", 0);
    }

    /** Makes GEMDOS read drive A again. EmuTOS takes a folder that it has just made for the root, in Frename. */
    void forceChange() {
        quietly(BiosFunction.RWABS, 0, 0L, 2, 0, 0);
        quietly(GemdosFunction.FSFIRST, "A:\\*.*", 0);
    }

    static String spell(SystemFunction function, Object... arguments) {
        return function.binding() + List.of(arguments);
    }

    private int[] words(Object argument) {
        if (argument instanceof Integer word) {
            return Words.of(word);
        }
        return Words.longs(argument instanceof String text ? probe.string(text) : ((Long) argument).intValue());
    }
}
