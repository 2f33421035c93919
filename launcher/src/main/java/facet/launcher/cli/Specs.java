package facet.launcher.cli;

import facet.automation.options.OptionValues;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The shapes that the commands' arguments share. Values stay text, so that our own checks word the errors. */
final class Specs {
    private Specs() {}

    static CommandSpec command(String name, String synopsis, String description, String examples) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.addOption(flag("Show this help.", "-h", "--help").usageHelp(true).build());
        spec.usageMessage()
                .customSynopsis(synopsis)
                .description(description)
                .sortOptions(false)
                .parameterListHeading("%n")
                .commandListHeading("%nCommands, each with its own --help:%n")
                .footerHeading("%nExamples:%n")
                .footer(examples.indent(2).lines().toArray(String[]::new));
        return spec;
    }

    static OptionSpec.Builder flag(String description, String... names) {
        return OptionSpec.builder(names).arity("0").type(boolean.class).description(description);
    }

    static OptionSpec.Builder option(String name, String label, String description) {
        return OptionSpec.builder(name)
                .arity("1")
                .type(String.class)
                .paramLabel(label)
                .description(description);
    }

    static PositionalParamSpec parameter(int index, String label, String description) {
        return PositionalParamSpec.builder()
                .index(Integer.toString(index))
                .arity("1")
                .required(true)
                .type(String.class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    static Path file(String name) {
        return OptionValues.file(Path.of(""), name);
    }
}
