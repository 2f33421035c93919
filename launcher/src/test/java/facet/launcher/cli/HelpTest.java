package facet.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.options.MachineOption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.ParseResult;

class HelpTest {
    static Stream<String> commands() {
        return withDescendants(Commands.all().parser());
    }

    private static Stream<String> withDescendants(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec().qualifiedName()),
                command.getSubcommands().values().stream().flatMap(HelpTest::withDescendants));
    }

    /** An example ends at a redirection, or at the two spaces before its remark. */
    private static String[] argumentsOf(String line) {
        String[] words = line.strip().split(" {2}| [<>] ")[0].split(" ");
        assertThat(words[0]).as(line).isEqualTo("facet");
        return Arrays.copyOfRange(words, 1, words.length);
    }

    private static String helpOf(String command) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Cli.run(argumentsOf(command + " --help"), out, out)).isZero();
        return out.toString(StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyExampleParsesAsItsCommand(String command) {
        String help = helpOf(command);
        assertThat(help).startsWith("Usage: " + command).contains("--verbose", "Examples:");
        List<String> examples =
                help.substring(help.indexOf("Examples:")).lines().skip(1).toList();

        assertThat(examples).isNotEmpty().allSatisfy(example -> {
            ParseResult parsed = Usage.parse(Commands.all().parser(), argumentsOf(example));
            assertThat(parsed.commandSpec().qualifiedName()).startsWith(command);
            if (parsed.commandSpec().findOption(MachineOption.RAM.flag()) != null) {
                MachineArguments.read(parsed);
            }
        });
    }

    @Test
    void theReferenceNamesEveryCommandAndMachineOption() throws IOException {
        String reference =
                Files.readString(Path.of(System.getProperty("facet.root"), "docs/reference/command-line.md"));

        assertThat(commands()).allSatisfy(command -> assertThat(reference).contains("`" + command));
        assertThat(MachineOption.values())
                .allSatisfy(option -> assertThat(reference).containsPattern("`" + option.flag() + "[ `]"));
    }
}
