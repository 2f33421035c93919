package facet.engine.log;

import facet.engine.error.Words;
import facet.engine.log.Bindings.Binding;
import facet.engine.trap.SystemCall.Kind;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The calls that a comparison leaves out. */
public final class IgnoredCalls {
    public static final IgnoredCalls NONE = new IgnoredCalls();

    private final Set<Kind> kinds = EnumSet.noneOf(Kind.class);
    private final Set<String> functions = new HashSet<>();

    private IgnoredCalls() {}

    /**
     * Each name is a function, a pattern such as {@code vq_*}, or a kind such as {@code aes}, in any letter case.
     *
     * @throws facet.automation.error.BadInputException for one that fits no function
     */
    public static IgnoredCalls of(List<String> names) {
        IgnoredCalls ignored = new IgnoredCalls();
        names.forEach(name -> ignored.add(name.strip()));
        return ignored;
    }

    boolean has(String line) {
        if (kinds.isEmpty() && functions.isEmpty()) {
            return false;
        }
        Binding binding = Bindings.named(Spelling.functionOf(line));
        return binding != null && (kinds.contains(binding.kind()) || functions.contains(binding.name()));
    }

    private void add(String name) {
        Set<String> valid = new TreeSet<>();
        for (Kind kind : Kind.values()) {
            valid.add(Bindings.spell(kind));
            if (kind.name().equalsIgnoreCase(name)) {
                kinds.add(kind);
                return;
            }
        }
        Bindings.all().forEach(binding -> valid.add(binding.name()));
        Pattern pattern = Pattern.compile(
                String.join(
                        ".*",
                        List.of(name.split("\\*+", -1)).stream()
                                .map(Pattern::quote)
                                .toList()),
                Pattern.CASE_INSENSITIVE);
        Binding exact = Bindings.named(name);
        List<String> found = exact != null
                ? List.of(exact.name())
                : Bindings.all().stream()
                        .map(Binding::name)
                        .filter(pattern.asMatchPredicate())
                        .toList();
        if (found.isEmpty()) {
            throw Words.unknown("function to ignore", name, valid);
        }
        functions.addAll(found);
    }
}
