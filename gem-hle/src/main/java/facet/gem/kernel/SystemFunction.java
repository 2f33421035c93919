package facet.gem.kernel;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A numbered function of the BIOS, the XBIOS, GEMDOS or the AES. */
public interface SystemFunction {
    int opcode();

    /** The constant's name: the C binding's, in capitals. */
    String name();

    /** The C binding's name: {@code Fopen}, {@code wind_get}. */
    default String binding() {
        String lowerCase = name().toLowerCase(Locale.ROOT);
        return name().contains("_") ? lowerCase : name().charAt(0) + lowerCase.substring(1);
    }

    /** Spreads {@code functions}, which are in order, over a table that their opcodes index. */
    static <F extends SystemFunction> @Nullable F[] index(F[] functions) {
        @Nullable F[] table = Arrays.copyOf(functions, functions[functions.length - 1].opcode() + 1);
        Arrays.fill(table, null);
        for (F function : functions) {
            table[function.opcode()] = function;
        }
        return table;
    }
}
