package facet.tests.start;

import static facet.tests.differential.Words.join;
import static facet.tests.differential.Words.longs;

import facet.tests.differential.Probe;
import facet.tests.differential.Words;
import facet.tests.start.Starts.Place;
import facet.tos.call.AesFunction;
import facet.tos.call.GemdosFunction;
import facet.tos.memory.GuestStrings;
import facet.tos.memory.SystemVariables;
import java.util.ArrayList;
import java.util.List;

/** Reads what belongs to the code that has started: its registers, basepage, ancestors and environment. */
record OwnState(Probe probe, Starts starts, Findings findings) {
    private static final String BASEPAGE = """
            p_lowtpa:p p_hitpa:p p_tbase:p p_tlen:l p_dbase:p p_dlen:l p_bbase:p p_blen:l p_dta:p p_parent:p p_flags:l
            _p_env:p p_devx:6b p_res:b p_defdrv:b p_undef:2l _p_curdir:16b""";

    private static final int P_PARENT = 0x24;
    private static final int P_ENV = 0x2C;
    private static final int P_CMDLIN = 0x80;
    private static final int P_RUN = 0x28;
    private static final int MOST_ANCESTORS = 9;

    void read(Place place) {
        for (int number = 0; number < 16; number++) {
            findings.addAddress((number < 8 ? "d" : "a") + number % 8, starts.register(number));
        }
        findings.addNumber("sr", starts.register(16) & 0xFF00);
        int basepage = starts.basepage(place);
        if (basepage != 0) {
            findings.addFields("", basepage, BASEPAGE);
            findings.addFields("", basepage + P_CMDLIN, "p_cmdlin:4b");
            findings.add("environment", starts.strings(probe.memory.readLong(basepage + P_ENV)));
        }
        if (place != Place.ACCESSORY) {
            findings.add("above $10000", String.valueOf(basepage > 0x10000));
            findings.addFields("", starts.stack(), "stack:" + (basepage == 0 ? "p" : "2p"));
        }
        readChain();
        readFolder();
        if (place.compareTo(Place.ACCESSORY) >= 0) {
            readGem();
        }
    }

    private void readChain() {
        int header = probe.memory.readLong(SystemVariables.SYSBASE);
        List<Integer> chain = new ArrayList<>();
        for (int page = probe.memory.readLong(probe.memory.readLong(header + P_RUN));
                page != 0 && chain.size() < MOST_ANCESTORS;
                page = probe.memory.readLong(page + P_PARENT)) {
            chain.add(0, page);
        }
        findings.addAddress("run", chain.get(chain.size() - 1));
        findings.addNumber("processes", chain.size());
        for (int depth = 0; depth < Math.min(chain.size(), 3); depth++) {
            findings.addFields("process " + depth + " ", chain.get(depth), BASEPAGE);
            findings.add(
                    "process " + depth + " environment",
                    starts.strings(probe.memory.readLong(chain.get(depth) + P_ENV)));
        }
    }

    private void readFolder() {
        int path = probe.block(128);
        probe.gemdos(GemdosFunction.DGETPATH, join(longs(path), Words.of(0)));
        findings.add("folder", (char) ('A' + probe.gemdos(GemdosFunction.DGETDRV)) + ":" + text(path));
        findings.addAddress("Fgetdta", probe.gemdos(GemdosFunction.FGETDTA));
    }

    private void readGem() {
        for (int word = 0; word < 15; word++) {
            probe.memory.writeWord(probe.global() + word * Short.BYTES, Probe.UNWRITTEN);
        }
        probe.aes(AesFunction.APPL_INIT, 1, Words.of());
        findings.addFields("global ", probe.global(), "0:w 1:w 2:w 3_4:l 5_6:l 7_8:l 9:w 10:w 11_12:p 13:w 14:w");
        int command = probe.block(256);
        int tail = probe.block(256);
        probe.aes(AesFunction.SHEL_READ, 1, Words.of(), command, tail);
        findings.add("shel_read", text(command) + "," + text(tail));
        probe.aes(AesFunction.SHEL_ENVRN, 1, Words.of(), command, probe.string("PATH="));
        findings.add("shel_envrn", starts.strings(probe.memory.readLong(command)));
    }

    private String text(int address) {
        return GuestStrings.read(probe.memory, address);
    }
}
