package facet.gem.aes.shell;

import facet.gem.gemdos.SystemFiles;
import facet.hardware.bus.Memory;
import facet.tos.memory.GuestStrings;
import facet.tos.program.PathText;
import java.util.Arrays;
import java.util.List;

/** The environment strings that the AES started with, and hands to every application. */
record Environment(Memory memory, SystemFiles files) {
    private static final int MAX_STRINGS = 256;

    /** The address just after {@code prefix} in the first string that starts with it; 0 if none does. */
    int find(String prefix) {
        int address = files.environment();
        for (int count = 0; count < MAX_STRINGS && memory.readByte(address) != 0; count++) {
            String string = GuestStrings.read(memory, address);
            if (string.startsWith(prefix)) {
                return address + prefix.length();
            }
            address += string.length() + 1;
        }
        return 0;
    }

    /** The folders of PATH, each ready for a name to follow. TOS puts a zero between its name and its value. */
    List<String> searchPath() {
        int value = find("PATH=");
        if (value == 0) {
            return List.of();
        }
        String folders = GuestStrings.read(memory, memory.readByte(value) == 0 ? value + 1 : value);
        return Arrays.stream(folders.split("[;,]", -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> PathText.nameOf(folder).isEmpty() ? folder : folder + "\\")
                .toList();
    }
}
