package facet.automation.live;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.OptionValues;
import java.io.IOException;
import java.io.StringReader;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;

/** What the user has chosen for a title, and its spelling as a properties file. */
record TitleChoices(MachineOptions machine, Set<PlayMode> modes) {
    static final TitleChoices NONE = new TitleChoices(MachineOptions.NONE, Set.of());

    static final List<MachineOption> OPTIONS =
            List.of(MachineOption.MACHINE, MachineOption.RES, MachineOption.RAM, MachineOption.RATE);

    /** Throws {@link BadInputException} at a value that it does not know. */
    static TitleChoices parse(String text) throws IOException {
        Properties values = new Properties();
        try {
            values.load(new StringReader(text));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("it has a malformed escape");
        }
        MachineOptions machine = MachineOptions.NONE;
        for (MachineOption option : OPTIONS) {
            String value = values.getProperty(keyOf(option));
            machine = value == null ? machine : machine.with(option, value.strip());
        }
        Set<PlayMode> modes = EnumSet.noneOf(PlayMode.class);
        for (PlayMode mode : PlayMode.values()) {
            if (Boolean.parseBoolean(values.getProperty(keyOf(mode), "").strip())) {
                modes.add(mode);
            }
        }
        return new TitleChoices(machine, Set.copyOf(modes));
    }

    String spell() {
        StringBuilder text = new StringBuilder();
        valuesOf(machine).forEach((option, value) -> text.append(keyOf(option) + "=" + value + "\n"));
        modes.stream().sorted().forEach(mode -> text.append(keyOf(mode) + "=true\n"));
        return text.toString();
    }

    /** As on a command line, those of the machine that {@code given} leaves open. */
    String flagsBelow(MachineOptions given) {
        StringJoiner flags = new StringJoiner(" ");
        valuesOf(machine).forEach((option, value) -> {
            if (!given.has(option)) {
                flags.add(option.flag()).add(value);
            }
        });
        return flags.toString();
    }

    TitleChoices with(PlayMode mode, boolean on) {
        Set<PlayMode> changed = EnumSet.of(mode);
        changed.addAll(modes);
        if (!on) {
            changed.remove(mode);
        }
        return new TitleChoices(machine, Set.copyOf(changed));
    }

    private static Map<MachineOption, String> valuesOf(MachineOptions options) {
        Map<MachineOption, String> values = new EnumMap<>(MachineOption.class);
        options.model().ifPresent(model -> values.put(MachineOption.MACHINE, OptionValues.spell(model)));
        options.resolution().ifPresent(screen -> values.put(MachineOption.RES, OptionValues.spell(screen)));
        options.ram().ifPresent(ram -> values.put(MachineOption.RAM, OptionValues.spell(ram)));
        options.rate().ifPresent(rate -> values.put(MachineOption.RATE, OptionValues.spell(rate)));
        return values;
    }

    private static String keyOf(MachineOption option) {
        return option.flag().substring("--".length());
    }

    private static String keyOf(PlayMode mode) {
        return mode.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
