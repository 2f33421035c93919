package facet.tos.call;

import facet.hardware.bus.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A function of the BIOS, the XBIOS, GEMDOS, the AES, the VDI or Line-A. Each is one constant of its layer's enum. */
public interface SystemFunction {
    /**
     * What dispatching, logs and settling know of a function.
     *
     * @param signatures the first that holds for a call's arguments is that call's. They are read only when a log needs
     *     them: by {@link VdiSignature} for the VDI, and else by {@link Signature}. Line-A has its inputs instead
     */
    record Row(int opcode, Role role, List<String> signatures) {}

    Row row();

    /** The constant's name: the C binding's, in capitals. */
    String name();

    default int opcode() {
        return row().opcode();
    }

    /** Its usual one. */
    default Role role() {
        return row().role();
    }

    /**
     * That of one call, for the few functions whose arguments decide it.
     *
     * @param arguments the address of the parameter block, or of the arguments on the stack
     */
    default Role role(Memory memory, int arguments) {
        return role();
    }

    /** The C binding's name: {@code Fopen}, {@code wind_get}. */
    default String binding() {
        String lowerCase = name().toLowerCase(Locale.ROOT);
        return name().contains("_") ? lowerCase : name().charAt(0) + lowerCase.substring(1);
    }

    /** Spreads {@code functions} over a table that their opcodes index. */
    static <F extends SystemFunction> @Nullable F[] index(F[] functions) {
        int highest = 0;
        for (F function : functions) {
            highest = Math.max(highest, function.opcode());
        }
        @Nullable F[] table = Arrays.copyOf(functions, highest + 1);
        Arrays.fill(table, null);
        for (F function : functions) {
            table[function.opcode()] = function;
        }
        return table;
    }
}
