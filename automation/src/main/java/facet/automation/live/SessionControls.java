package facet.automation.live;

import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.RunOptions;
import facet.automation.screen.Picture;
import facet.automation.script.DeviceSteps;
import facet.tos.keyboard.KeyTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries out a person's commands between the steps of a session. */
record SessionControls(LiveSession session, InputQueue input) implements Controls {
    @Override
    public void open(List<Path> media) {
        MachineOptions options = session.given()
                .without(MachineOption.RUN)
                .without(MachineOption.ACC)
                .without(MachineOption.TOS)
                .withMedia(media);
        session.submit(machine -> session.replace(
                machine,
                chosenRom(options).or(machine::chosenRom).map(options::withTos).orElse(options)));
    }

    private static Optional<Path> chosenRom(MachineOptions options) {
        return LiveMachine.chosenRom(RunOptions.of(options).given());
    }

    @Override
    public void changeMachine(MachineOptions changes) {
        session.submit(machine -> restart(machine, changes.over(machine.options())));
    }

    private void restart(LiveMachine machine, MachineOptions options) {
        LiveMachine next = session.replace(machine, options);
        machine.aloneInB().ifPresent(image -> next.operate(new DeviceSteps.Insert('B', image)));
    }

    @Override
    public void writeChanges(String medium) {
        session.submit(machine -> machine.media().changes().write(medium));
    }

    @Override
    public void exportChanges(String medium) {
        session.submit(machine -> machine.media().changes().export(medium));
    }

    @Override
    public void discardChanges(String medium) {
        session.submit(machine -> {
            machine.media().changes().discard(medium);
            restart(machine, machine.options());
        });
    }

    @Override
    public void insert(char drive, Path image) {
        session.submit(machine -> machine.operate(new DeviceSteps.Insert(drive, image)));
    }

    @Override
    public void eject(char drive) {
        session.submit(machine -> machine.operate(new DeviceSteps.Eject(drive)));
    }

    @Override
    public void reset() {
        session.submit(machine -> machine.operate(new DeviceSteps.Reset()));
    }

    @Override
    public void screenshot(Path file) {
        session.lastFrame()
                .ifPresent(frame -> session.submit(machine -> {
                    boolean border = machine.st().options().has(MachineOption.BORDER);
                    machine.st().save(Picture.of(frame, border), file);
                    session.notice("the screenshot is in " + file);
                }));
    }

    @Override
    public void saveState(Path file) {
        session.submit(machine -> {
            machine.st().save(file);
            session.notice("the state is in " + file);
        });
    }

    @Override
    public void loadState(Path file) {
        session.submit(machine -> {
            machine.load(file);
            session.notice("loaded " + file + "; what the ST writes from here on goes to copies of its disks");
        });
    }

    @Override
    public void startRecording(Path script) {
        session.submit(machine -> machine.recording().start(script));
    }

    @Override
    public void stopRecording() {
        session.submit(machine -> machine.recording().stop(""));
    }

    @Override
    public void paste(String text) {
        int[] characters = text.replaceAll("\\r\\n?", "\n").codePoints().toArray();
        StringBuilder typed = new StringBuilder();
        for (int character : characters) {
            if (Character.isBmpCodePoint(character) && KeyTable.US.strokeFor((char) character) != null) {
                typed.append((char) character);
            }
        }
        if (typed.length() < characters.length) {
            session.notice("pasted without the characters that the ST's keyboard lacks: "
                    + (characters.length - typed.length()) + " of " + characters.length);
        }
        input.type(typed.toString());
    }

    @Override
    public void copy(Consumer<String> clipboard) {
        session.submit(machine -> clipboard.accept(machine.screenText()));
    }
}
