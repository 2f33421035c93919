package facet.launcher.overlay;

import facet.automation.live.Controls;
import facet.automation.live.LiveStatus;
import facet.automation.live.PlayMode;
import facet.launcher.overlay.Page.Entry;
import java.util.List;
import java.util.function.Supplier;

/** The menu's page for the joysticks. It stays open. */
record JoystickPage(Menu menu, Controls machine, Supplier<LiveStatus> status, Entry back) {
    private static final List<String> TEXT =
            List.of("The first pad that is used is player 1, in port 1.", "These are kept for this title.", "");

    void open() {
        menu.open(new Page(
                "Joysticks",
                TEXT,
                List.of(
                        entry('J', "Cursor keys and Ctrl as a joystick", PlayMode.KEYS_AS_JOYSTICK),
                        entry('2', "Those keys are player 2", PlayMode.KEYS_FOR_SECOND_PLAYER),
                        entry('S', "Swap the ports", PlayMode.PORTS_SWAPPED),
                        entry('A', "Autofire", PlayMode.AUTOFIRE),
                        entry('P', "On an STE, use the joypad ports", PlayMode.JOYPADS),
                        back)));
    }

    private Entry entry(char key, String label, PlayMode mode) {
        boolean on = status.get().modes().contains(mode);
        return Entry.onOrOff(key, label, on, () -> {
            machine.setMode(mode, !on);
            if (mode == PlayMode.KEYS_FOR_SECOND_PLAYER && !on) {
                machine.setMode(PlayMode.KEYS_AS_JOYSTICK, true);
            }
            open();
            menu.select(key);
        });
    }
}
