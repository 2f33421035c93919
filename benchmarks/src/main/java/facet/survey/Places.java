package facet.survey;

import facet.automation.outline.Panel;
import facet.automation.screen.Span;
import facet.gem.aes.window.WindowView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells where in a program a screen is, so that a dialog is known when it comes again, and what can be done there. */
final class Places {
    static final String HOME = "home";
    private static final int MOST_PAGES = 6;
    private static final int MOST_WINDOWS = 4;

    /** A dialog, an alert, or else the program's main screen, with the moves that it offers. */
    record Place(String name, List<Move> moves) {}

    private final List<String> pages = new ArrayList<>();
    private final List<String> windows = new ArrayList<>();

    /**
     * @param opener the move that has led here, which tells one use of the selector from another
     * @param isCovered whether an accessory has drawn over the desktop
     */
    Place of(View view, String opener, boolean isCovered) {
        Optional<Panel> system = view.systemDialog();
        if (system.isPresent()) {
            String name =
                    view.hasSelector() ? "selector " + opener : "alert " + withoutDigits(view.systemDialogWords());
            return new Place(name, Moves.inSystemDialog(name, view, system.get()));
        }
        List<Move> moves = new ArrayList<>();
        Optional<Panel> dialog = view.outline().dialog();
        dialog.ifPresent(panel -> moves.addAll(Moves.inPanel(nameOf(panel), panel)));
        Optional<WindowView> top = view.windows().stream().findFirst();
        Optional<WindowView> window = top.filter(each -> dialog.isEmpty()
                || each.bounds().inset(-2).contains(dialog.get().bounds()));
        String windowName = window.map(each ->
                        "window " + number(windows, each.kind() + withoutDigits(List.of(each.title())), MOST_WINDOWS))
                .orElse("");
        if (dialog.isEmpty()) {
            window.ifPresent(each -> moves.addAll(Moves.inWindow(windowName, view, each)));
            view.outline().panels().stream()
                    .filter(panel -> view.hasApplication() || panel.kind() == Panel.Kind.PANEL)
                    .forEach(panel -> moves.addAll(Moves.inPanel(nameOf(panel), panel)));
        }
        boolean hasMenus = !view.outline().menus().isEmpty();
        boolean isBare = dialog.isEmpty() && window.isEmpty() && (view.hasApplication() ? !hasMenus : isCovered);
        if (isBare) {
            moves.addAll(Moves.onBareScreen(pageOf(view), view));
        } else {
            moves.addAll(Moves.inMenus(view));
        }
        if (dialog.isEmpty() && window.isEmpty() && view.hasApplication() && hasMenus) {
            moves.addAll(Moves.onBackground(view));
        }
        window.ifPresent(each -> moves.addAll(Moves.closing(windowName, view, each)));
        return new Place(dialog.map(Places::nameOf).orElse(isBare && hasMenus ? "covered" : HOME), moves);
    }

    /** For a screen on which the menus have turned out not to drop. */
    Place withoutMenus(Place place, View view) {
        List<Move> moves = new ArrayList<>(place.moves());
        moves.removeIf(move -> move.kind() != Move.Kind.PLAIN);
        if (view.dialog().isEmpty()) {
            moves.addAll(Moves.onBareScreen(pageOf(view), view).subList(0, 3));
        }
        return new Place(place.name() + " without menus", moves);
    }

    private String pageOf(View view) {
        return "page "
                + number(
                        pages,
                        withoutDigits(
                                view.programsText().stream().map(Span::text).toList()),
                        MOST_PAGES);
    }

    /** Beyond {@code most}, all share a number, so that a program with endless pages has only so many moves. */
    private static int number(List<String> known, String name, int most) {
        if (!known.contains(name)) {
            known.add(name);
        }
        return Math.min(known.indexOf(name), most);
    }

    private static String nameOf(Panel panel) {
        return "tree " + panel.tree() + " " + panel.bounds().width() + "x"
                + panel.bounds().height();
    }

    private static String withoutDigits(List<String> words) {
        return words.stream().map(text -> text.replaceAll("\\d", "")).collect(Collectors.joining("|"));
    }
}
