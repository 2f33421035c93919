package facet.automation.log;

import facet.automation.trap.SystemCall.Kind;
import facet.gem.aes.AesFunction;
import facet.gem.bios.BiosFunction;
import facet.gem.gemdos.GemdosFunction;
import facet.gem.kernel.SystemFunction;
import facet.gem.vdi.VdiFunction;
import facet.gem.xbios.XbiosFunction;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that functions have in a log. */
final class Bindings {
    /**
     * A function's name as it is written, and the part of the system that has it.
     *
     * @param opcode negative for a function that TOS 1.4 lacks
     * @param draws whether it is one of the VDI's or Line-A's that do
     */
    record Binding(String name, Kind kind, int opcode, boolean draws) {}

    private static final Map<String, Binding> BY_LOWER_CASE = byLowerCase();

    private Bindings() {}

    static Collection<Binding> all() {
        return List.copyOf(BY_LOWER_CASE.values());
    }

    /** In any letter case. Functions that TOS 1.4 lacks go by number, as in {@code xbios_99}. */
    static @Nullable Binding named(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        Binding known = BY_LOWER_CASE.get(lower);
        if (known != null) {
            return known;
        }
        for (Kind kind : Kind.values()) {
            if (lower.startsWith(spell(kind)) && lower.matches(spell(kind) + "(_\\d+)+")) {
                return new Binding(lower, kind, -1, kind == Kind.VDI);
            }
        }
        return null;
    }

    static String spell(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Binding> byLowerCase() {
        Map<String, Binding> bindings = new HashMap<>();
        for (VdiFunction function : VdiFunction.values()) {
            boolean draws = function.kind() == VdiFunction.Kind.DRAWS;
            add(bindings, new Binding(function.bindingName(), Kind.VDI, function.opcode(), draws));
            add(bindings, new Binding(function.sampleBindingName(), Kind.VDI, function.opcode(), draws));
        }
        for (LineAFunction function : LineAFunction.values()) {
            add(bindings, new Binding(function.binding(), Kind.LINEA, function.ordinal(), function.draws()));
        }
        Map<Kind, SystemFunction[]> others = Map.of(
                Kind.AES, AesFunction.values(),
                Kind.GEMDOS, GemdosFunction.values(),
                Kind.BIOS, BiosFunction.values(),
                Kind.XBIOS, XbiosFunction.values());
        others.forEach((kind, functions) -> List.of(functions)
                .forEach(each -> add(bindings, new Binding(each.binding(), kind, each.opcode(), false))));
        return bindings;
    }

    private static void add(Map<String, Binding> bindings, Binding binding) {
        bindings.put(binding.name().toLowerCase(Locale.ROOT), binding);
    }
}
