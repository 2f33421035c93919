package facet.launcher.overlay;

import facet.launcher.overlay.Page.Entry;
import facet.launcher.settings.Look;
import facet.launcher.settings.Look.Scaling;
import facet.launcher.settings.SettingsFile;
import java.util.List;

/** The menu's page for how the picture looks. It stays open, with each change to be seen behind it. */
record PicturePage(Menu menu, SettingsFile settings, Entry back) {
    void open() {
        Look look = settings.get().look();
        menu.open(new Page(
                "Picture",
                List.of(
                        scaling('F', "As large as fits", Scaling.FIT),
                        scaling('I', "Integer scaling", Scaling.INTEGER),
                        scaling('4', "4:3", Scaling.FOUR_BY_THREE),
                        Entry.onOrOff('B', "Border", look.border(), to('B', look.withBorder(!look.border()))),
                        Entry.onOrOff('C', "CRT look", look.crt(), to('C', look.withCrt(!look.crt()))),
                        Entry.onOrOff(
                                'V',
                                "Vertical sync where the rates agree",
                                look.vsync(),
                                to('V', look.withVsync(!look.vsync()))),
                        back)));
    }

    private Entry scaling(char key, String label, Scaling scaling) {
        Look look = settings.get().look();
        return Entry.among(key, label, look.scaling() == scaling, to(key, look.withScaling(scaling)));
    }

    private Runnable to(char key, Look look) {
        return () -> {
            settings.change(old -> old.withLook(look));
            open();
            menu.select(key);
        };
    }
}
