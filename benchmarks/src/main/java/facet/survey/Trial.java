package facet.survey;

import facet.automation.Host;
import facet.automation.error.FacetException;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.automation.steps.Driver;
import facet.engine.files.RunFiles;
import facet.gem.geometry.Rect;
import facet.hardware.video.Resolution;
import java.util.List;

/** Tries an item in each resolution until it does something on the ROM. The machines write no files. */
final class Trial {
    private static final Host QUIET = Host.headless().withNotices(line -> {});

    private Trial() {}

    static Result of(Item item, MachineOptions machine) {
        Result best = in(Resolution.HIGH, item, machine);
        for (Resolution resolution : List.of(Resolution.LOW, Resolution.MEDIUM)) {
            if (best.screens().size() < Visit.ENOUGH_SCREENS) {
                Result other = in(resolution, item, machine);
                best = other.screens().size() > best.screens().size() ? other : best;
            }
        }
        return best;
    }

    private static Result in(Resolution resolution, Item item, MachineOptions machine) {
        MachineOptions options = item.options(machine.withResolution(resolution));
        Driver rom;
        try {
            rom = Driver.start(RunOptions.of(options), QUIET, new RunFiles());
        } catch (FacetException failure) {
            return new Result(item, resolution, 0, List.of(), Judge.describe(failure), List.of(), List.of());
        }
        Driver builtIn;
        try {
            builtIn = Driver.startWithoutRom(RunOptions.of(options), QUIET, new RunFiles());
        } catch (RuntimeException failure) {
            // It remains to be seen whether the item works on the ROM, which is then its own twin.
            Result alone = visit(item, resolution, new Twins(rom, rom.fork()));
            Finding finding = new Finding(0, "start", true, List.of(Judge.describe(failure)), List.of(), Rect.EMPTY);
            return new Result(
                    item, resolution, alone.moves(), alone.screens(), alone.sights(), List.of(finding), alone.script());
        }
        return visit(item, resolution, new Twins(rom, builtIn));
    }

    private static Result visit(Item item, Resolution resolution, Twins twins) {
        Visit visit = new Visit(twins, item.isAccessory());
        visit.run();
        return new Result(
                item, resolution, visit.moves(), visit.screens(), visit.sights(), visit.findings(), twins.script());
    }
}
