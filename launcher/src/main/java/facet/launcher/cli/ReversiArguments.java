package facet.launcher.cli;

import facet.automation.error.BadInputException;
import facet.automation.options.MachineOptions;
import facet.engine.error.Words;
import facet.hardware.video.Resolution;
import facet.reversi.rules.Variant;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** What {@code facet reversi} and {@code facet reversi match} both take. */
final class ReversiArguments {
    static final String ACCESSORY = "accessory";
    static final String ONE_LINER = "oneliner";

    private static final String VARIANT = "--variant";

    private ReversiArguments() {}

    static OptionSpec variantOption() {
        return Specs.option(VARIANT, "NAME", "othello, or historic to place the first four discs. Default: othello.")
                .completionCandidates(List.of("othello", "historic"))
                .build();
    }

    static PositionalParamSpec mediaParameter(int first) {
        return Specs.anyMore(first, "MEDIA", "The accessory's disk or file. Default: the bundled disk.");
    }

    static Variant variant(ParseResult arguments, boolean withAccessory) {
        if (Values.choice(arguments, VARIANT, "othello", "historic").equals("othello")) {
            return Variant.OTHELLO;
        }
        if (withAccessory) {
            throw new BadInputException("--variant historic: the accessory always starts with four discs in place");
        }
        return Variant.HISTORIC;
    }

    /** The machine for the accessory. */
    static MachineOptions machine(ParseResult arguments, boolean withAccessory) {
        List<String> media = MachineArguments.media(arguments);
        if (!withAccessory && !media.isEmpty()) {
            throw new BadInputException(Words.quote(media.get(0)) + " is one argument too many: only the accessory"
                    + " takes media; see `" + arguments.commandSpec().qualifiedName() + " --help`");
        }
        return MachineOptions.NONE
                .withResolution(Resolution.HIGH)
                .withMedia(media.stream().map(Values::file).toList());
    }
}
