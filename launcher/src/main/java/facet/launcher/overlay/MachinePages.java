package facet.launcher.overlay;

import facet.automation.live.Controls;
import facet.automation.live.LiveStatus;
import facet.automation.options.MachineOption;
import facet.automation.options.MachineOptions;
import facet.automation.run.Choice;
import facet.automation.run.OptionValues;
import facet.hardware.memory.RamSize;
import facet.hardware.model.Model;
import facet.hardware.model.Rate;
import facet.hardware.video.Resolution;
import facet.launcher.overlay.Page.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The menu's pages for the model, the RAM, the resolution and the rate, as they are in {@code status}. */
record MachinePages(Menu menu, Controls machine, Switches switches, LiveStatus status, Entry back) {
    private static final MachineOptions NONE = MachineOptions.NONE;
    private static final String RESTARTS = "A change switches off, and is kept for this title.";

    void open() {
        MachineOptions now = status.machine();
        List<Entry> entries = new ArrayList<>();
        Optional.ofNullable(status.offer()).map(this::accept).ifPresent(entries::add);
        entries.addAll(List.of(
                resolution('L', "Low: 320x200, 16 colours", Resolution.LOW),
                resolution('M', "Medium: 640x200, 4 colours", Resolution.MEDIUM),
                resolution('H', "High: 640x400, monochrome", Resolution.HIGH),
                automatic("Automatic resolution", MachineOption.RES),
                new Entry(
                        'O',
                        describe("Model", MachineOption.MACHINE, now.model().map(Model::title)),
                        this::openModels),
                new Entry('R', describe("RAM", MachineOption.RAM, now.ram().map(OptionValues::spell)), this::openRams),
                new Entry(
                        'T',
                        describe("Rate", MachineOption.RATE, now.rate().map(MachinePages::spell)),
                        this::openRates),
                back));
        menu.open(new Page("Machine", List.of(RESTARTS, ""), entries));
    }

    /** Its first entry does no harm, since a player may be striking Space or Return. */
    void openOffer(Choice offer) {
        List<String> text = new ArrayList<>();
        offer.reasons().forEach(reason -> text.add("The software " + reason + "."));
        text.addAll(List.of("Starting again loses whatever is not saved.", ""));
        menu.open(new Page(
                "This needs another machine",
                text,
                List.of(new Entry('N', "Go on as it is", () -> {}), accept(offer))));
    }

    private Entry accept(Choice offer) {
        return new Entry('Y', "Start again with " + offer.spelling(), switches.running(machine::acceptOffer));
    }

    private void openModels() {
        openValues(
                "Model",
                MachineOption.MACHINE,
                Stream.of(Model.values())
                        .map(model -> change(
                                Pages.digit(model.ordinal() + 1),
                                model.title(),
                                status.fixed().model().equals(Optional.of(model)),
                                NONE.withModel(model))));
    }

    private void openRams() {
        openValues(
                "RAM",
                MachineOption.RAM,
                Stream.of(RamSize.values())
                        .map(ram -> change(
                                Pages.digit(ram.bytes() >> 20),
                                OptionValues.spell(ram),
                                status.fixed().ram().equals(Optional.of(ram)),
                                NONE.withRam(ram))));
    }

    private void openRates() {
        if (status.machine().tos().isPresent()) {
            menu.open(new Page("Rate", List.of("A ROM sets the rate by itself.", ""), List.of(backToMachine())));
            return;
        }
        openValues(
                "Rate in colour",
                MachineOption.RATE,
                Stream.of(Rate.values())
                        .map(rate -> change(
                                Pages.digit(rate.hertz() / 10),
                                spell(rate),
                                status.fixed().rate().equals(Optional.of(rate)),
                                NONE.withRate(rate))));
    }

    private void openValues(String title, MachineOption option, Stream<Entry> values) {
        List<Entry> entries = Stream.concat(values, Stream.of(automatic("Automatic", option), backToMachine()))
                .toList();
        menu.open(new Page(title, List.of(RESTARTS, ""), entries));
    }

    private Entry backToMachine() {
        return new Entry('X', "Back", this::open);
    }

    private Entry resolution(char key, String label, Resolution resolution) {
        boolean chosen = status.fixed().resolution().equals(Optional.of(resolution));
        return change(key, label, chosen, NONE.withResolution(resolution));
    }

    private Entry change(char key, String label, boolean chosen, MachineOptions changes) {
        return Entry.among(key, label, chosen, switches.running(() -> machine.changeMachine(changes)));
    }

    private Entry automatic(String label, MachineOption option) {
        return Entry.among(
                'A', label, !status.fixed().has(option), switches.running(() -> machine.makeAutomatic(option)));
    }

    private String describe(String name, MachineOption option, Optional<String> value) {
        boolean fixed = status.fixed().has(option);
        return name + ": "
                + value.map(known -> fixed ? known : known + ", automatic").orElse("automatic") + "...";
    }

    private static String spell(Rate rate) {
        return rate.hertz() + " Hz";
    }
}
