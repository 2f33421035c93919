package facet.engine.debug;

import facet.disk.DosPath;
import facet.disk.Volume;
import facet.disk.VolumeException;
import facet.hardware.bus.Memory;
import facet.m68k.Bus;
import facet.m68k.BusError;
import facet.text.Printable;
import facet.tos.program.BadProgramException;
import facet.tos.program.Basepage;
import facet.tos.program.LoadedProgram;
import facet.tos.program.ProgramHeader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Names addresses by program and symbol. No TOS loads symbols or keeps a program's path, so when they are first wanted
 * the drives are searched for a file of the program's name whose segments have the same lengths.
 */
final class Places {

    private static final int MAX_REMEMBERED = 64;

    private final Memory memory;
    private final IntFunction<@Nullable LoadedProgram> programAt;
    private final Supplier<List<Volume>> drives;
    private final Map<LoadedProgram, SymbolTable> tables = new HashMap<>();

    Places(Memory memory, IntFunction<@Nullable LoadedProgram> programAt, Supplier<List<Volume>> drives) {
        this.memory = memory;
        this.programAt = programAt;
        this.drives = drives;
    }

    /** As in {@code EDIT text+$1A4}; empty outside every program. */
    String offsetOf(int address) {
        LoadedProgram program = holding(address);
        int offset = program == null ? -1 : offsetIn(program, address);
        return program == null || offset < 0 ? "" : Printable.of(program.name()) + " text+" + Hex.brief(offset);
    }

    /** Where the text of the program that holds this address starts; 0 outside every program. */
    int textAround(int address) {
        LoadedProgram program = holding(address);
        return program == null ? 0 : program.text();
    }

    /** As in {@code main+$1A}. */
    @Nullable
    String symbolOf(int address) {
        LoadedProgram program = holding(address);
        return program == null ? null : tableOf(program).describe(offsetIn(program, address));
    }

    /** The symbol that has just this address. */
    @Nullable
    String labelAt(int address) {
        LoadedProgram program = holding(address);
        return program == null ? null : tableOf(program).nameAt(offsetIn(program, address));
    }

    private SymbolTable tableOf(LoadedProgram program) {
        if (tables.size() > MAX_REMEMBERED) {
            tables.clear();
        }
        return tables.computeIfAbsent(program, this::search);
    }

    private SymbolTable search(LoadedProgram program) {
        SymbolTable found = SymbolTable.EMPTY;
        for (Volume drive : drives.get()) {
            found = found == SymbolTable.EMPTY ? search(program, drive) : found;
        }
        return found;
    }

    private SymbolTable search(LoadedProgram program, Volume drive) {
        try {
            for (DosPath file : drive.files()) {
                if (LoadedProgram.nameOf(file.name()).equals(program.name()) && fits(program, drive, file)) {
                    return SymbolTable.of(drive.read(file));
                }
            }
            return SymbolTable.EMPTY;
        } catch (VolumeException | BusError unreadable) {
            // A game's disk may have no files at all; the report does without symbols.
            return SymbolTable.EMPTY;
        }
    }

    private boolean fits(LoadedProgram program, Volume drive, DosPath file) throws VolumeException {
        try {
            return new Basepage(memory, program.basepage())
                    .fits(ProgramHeader.of(drive.read(file, 0, ProgramHeader.BYTES)));
        } catch (BadProgramException anotherKindOfFile) {
            return false;
        }
    }

    private @Nullable LoadedProgram holding(int address) {
        return programAt.apply(address & Bus.ADDRESS_MASK);
    }

    private static int offsetIn(LoadedProgram program, int address) {
        return (address & Bus.ADDRESS_MASK) - program.text();
    }
}
