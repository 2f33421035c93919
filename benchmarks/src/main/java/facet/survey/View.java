package facet.survey;

import facet.automation.compare.Scenes;
import facet.automation.outline.Element;
import facet.automation.outline.Outline;
import facet.automation.outline.Panel;
import facet.automation.screen.Picture;
import facet.automation.screen.Span;
import facet.automation.steps.Driver;
import facet.engine.Machine;
import facet.gem.aes.window.WindowView;
import facet.gem.geometry.Rect;
import facet.tos.program.LoadedProgram;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one system shows after a step.
 *
 * @param systemDialog an alert or the file selector, which each system lays out in its own way
 * @param systemDialogBounds with those of a selector under it
 * @param isInAlert whether the dialog is a program's own alert
 * @param hasApplication whether a program has the screen, and not the desktop
 * @param console all that has been printed, without controls
 */
record View(
        Picture picture,
        List<Rect> programAreas,
        List<Rect> cursors,
        Outline outline,
        Optional<Panel> systemDialog,
        Rect systemDialogBounds,
        boolean isInAlert,
        boolean hasApplication,
        boolean isAtRest,
        String console) {
    private static final Pattern CONTROLS = Pattern.compile("(?s)\\e(Y..|[bc].|.)|\\p{Cntrl}");
    private static final int DIALOG_MARGIN = 4;
    private static final int SELECTOR_FIELDS = 2;

    /** Takes one frame, as the step {@code screenshot} does. */
    static View of(Driver st) {
        Picture picture = Picture.of(st.screenshot());
        Outline outline = st.outline();
        Machine machine = st.run().machine();
        int lowestProgram = machine.system().programs().stream()
                .mapToInt(LoadedProgram::basepage)
                .min()
                .orElse(Integer.MAX_VALUE);
        // A program that draws a dialog without the AES's help has its tree above its basepage.
        List<Panel> systems = outline.panels().stream()
                .filter(panel -> !machine.programAreas().isProgramsTree(panel.tree()))
                .filter(panel -> panel.kind() != Panel.Kind.DESKTOP && panel.tree() < lowestProgram)
                .toList();
        Optional<Panel> systemDialog = systems.stream()
                .filter(panel -> panel.kind() == Panel.Kind.DIALOG && isWhole(panel))
                .findFirst();
        Rect systemArea = systems.stream()
                .filter(panel -> systemDialog.isPresent()
                        && panel.bounds().intersects(systemDialog.get().bounds()))
                .map(panel -> panel.bounds().inset(-DIALOG_MARGIN))
                .reduce(Rect.EMPTY, Rect::union);
        return new View(
                picture,
                Scenes.programAreas(machine),
                Scenes.cursors(machine.system()),
                outline,
                systemDialog,
                systemArea,
                machine.programAreas().isInAlert(),
                machine.programAreas().application(machine.system()).isPresent(),
                machine.activity().isAtRest(),
                CONTROLS.matcher(st.console()).replaceAll(""));
    }

    /** A tree of the system's may match a word of a program's dialog, or what is left of it on the screen. */
    private static boolean isWhole(Panel dialog) {
        List<Element> parts = dialog.elements();
        long fields = parts.stream().filter(Element::isField).count();
        return (fields == 0 || fields == SELECTOR_FIELDS)
                && parts.stream().anyMatch(Element::isControl)
                && parts.stream()
                        .anyMatch(part -> !part.isControl() && !part.text().isBlank());
    }

    /** The same with a later picture. */
    View with(Picture later) {
        return later.width() == screen().width() && later.height() == screen().height()
                ? new View(
                        later,
                        programAreas,
                        cursors,
                        outline,
                        systemDialog,
                        systemDialogBounds,
                        isInAlert,
                        hasApplication,
                        isAtRest,
                        console)
                : this;
    }

    /** Whether it differs from that one in more than the cursors. */
    boolean showsOtherThan(View other) {
        return !systemDialogWords().equals(other.systemDialogWords())
                || !screen().equals(other.screen())
                || !new Look(this, other).pixelDifferences(null).isEmpty();
    }

    Rect screen() {
        return new Rect(0, 0, picture().width(), picture().height());
    }

    boolean hasSelector() {
        return systemDialog.stream().flatMap(panel -> panel.elements().stream()).anyMatch(Element::isField);
    }

    String systemDialogKind() {
        if (systemDialog.isEmpty()) {
            return "none";
        }
        return hasSelector() ? "selector" : isInAlert ? "alert" : "error";
    }

    /** The selector's path and name, or a program's alert. Each system has its own words for its own alerts. */
    List<String> systemDialogWords() {
        if (systemDialog.isEmpty()) {
            return List.of();
        }
        Stream<Element> elements = systemDialog.get().elements().stream();
        if (hasSelector()) {
            return elements.filter(Element::isField)
                    .map(field -> field.value().strip().toUpperCase(Locale.ROOT).replaceFirst("^(A:)?\\\\?", ""))
                    .toList();
        }
        return !isInAlert
                ? List.of("an error")
                : elements.map(element -> element.text().strip())
                        .filter(words -> !words.isEmpty())
                        .toList();
    }

    /** The system's or a program's, but not the desktop's. */
    Optional<Panel> dialog() {
        return systemDialog.or(() -> outline.dialog());
    }

    /** Those of programs, the top one first. */
    List<WindowView> windows() {
        return outline.windows().stream()
                .filter(window -> hasApplication || programAreas.contains(window.bounds()))
                .toList();
    }

    List<Span> programsText() {
        return outline.spans().stream()
                .filter(span ->
                        isPrograms(span.cells()) && !systemDialogBounds().intersects(span.cells()))
                .toList();
    }

    boolean hasMenuDown() {
        return outline.menus().stream().anyMatch(menu -> menu.selected());
    }

    private boolean isPrograms(Rect area) {
        return programAreas.stream().anyMatch(own -> own.contains(area.intersect(screen())));
    }
}
