package facet.gem.desktop;

import facet.gem.aes.Aes;
import facet.gem.aes.event.Applications;
import facet.gem.aes.event.Mailbox;
import facet.gem.aes.event.Message;
import facet.gem.aes.object.GemObject;
import facet.gem.aes.object.ObjectState;
import facet.gem.geometry.Point;
import facet.gem.geometry.Rect;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.gem.memory.SystemVariables;
import facet.hardware.memory.Memory;
import facet.state.State;

/** The desktop's event loop: its icons can be selected, and its Desk menu tells what Facet is. */
final class Desktop implements Task {
    private enum Phase {
        WAITING,
        SHOWING_INFO,
        SELECTING,
        FINISHING
    }

    private final Kernel kernel;
    private final Memory memory;
    private final Aes aes;
    private final Mailbox mailbox;
    private DesktopResources resources = DesktopResources.NONE;
    private Phase phase = Phase.WAITING;
    private Point click = Point.ORIGIN;

    Desktop(Kernel kernel, Aes aes) {
        this.kernel = kernel;
        this.aes = aes;
        memory = kernel.memory();
        mailbox = aes.applications().mailbox(Applications.MAIN);
    }

    /** Draws it. The caller has the screen. */
    Desktop show() {
        resources = DesktopResources.build(memory, aes.screen().metrics(), memory.readLong(SystemVariables.DRVBITS));
        aes.beginApplication("DESKTOP");
        aes.input().expectDoubleClicks(Applications.MAIN, true);
        aes.windows().setBackground(resources.background(), 0);
        aes.windows().repair(aes.screen().metrics().desktop());
        aes.menuBar().install(resources.menu(), Applications.MAIN);
        return this;
    }

    @Override
    public boolean yields() {
        return true;
    }

    @Override
    public boolean isReady() {
        return phase != Phase.WAITING
                || mailbox.hasMessage()
                || aes.input().hasClick(Applications.MAIN)
                || aes.input().hasKey(Applications.MAIN);
    }

    @Override
    public boolean step() {
        phase = switch (phase) {
            case WAITING -> takeEvent();
            case SHOWING_INFO -> showInfo();
            case SELECTING -> selectIcon();
            case FINISHING -> finish();
        };
        return false;
    }

    private Phase takeEvent() {
        if (mailbox.hasMessage()) {
            byte[] message = mailbox.takeMessage();
            if (Message.MN_SELECTED.describes(message) && Message.argument(message, 1) == resources.infoEntry()) {
                aes.lock().acquire(true);
                return Phase.SHOWING_INFO;
            }
        } else if (aes.input().hasClick(Applications.MAIN)) {
            Point press = aes.input().takeLeftClick(Applications.MAIN);
            if (press != null) {
                click = press;
                aes.lock().acquire(false);
                return Phase.SELECTING;
            }
        } else {
            // No key means anything here, and one left waiting would go to the next window that opens.
            aes.input().takeKey();
        }
        return Phase.WAITING;
    }

    private Phase showInfo() {
        aes.menuBar().unhighlightTitles();
        kernel.start(aes.forms().dialog(GemObject.root(memory, resources.infoDialog())));
        return Phase.FINISHING;
    }

    private Phase selectIcon() {
        for (GemObject icon : GemObject.root(memory, resources.background()).children()) {
            Rect bounds = icon.bounds();
            if (icon.has(ObjectState.SELECTED) != bounds.contains(click)) {
                icon.set(ObjectState.SELECTED, bounds.contains(click));
                aes.windows().drawDesktop(bounds);
            }
        }
        return finish();
    }

    private Phase finish() {
        aes.lock().releaseAll();
        return Phase.WAITING;
    }

    @Override
    public void exchange(State state) {
        resources = resources.exchange(state);
        phase = state.choice(phase);
        click = click.exchange(state);
    }
}
