package facet.gem.aes;

import facet.gem.aes.call.Reply;
import facet.gem.aes.event.ApplicationLibrary;
import facet.gem.aes.event.Applications;
import facet.gem.aes.event.EventLibrary;
import facet.gem.aes.form.FormLibrary;
import facet.gem.aes.graf.GraphicsLibrary;
import facet.gem.aes.menu.MenuLibrary;
import facet.gem.aes.objc.ObjectLibrary;
import facet.gem.aes.resource.ResourceLibrary;
import facet.gem.aes.screen.ScreenLock;
import facet.gem.aes.shell.FileFinder;
import facet.gem.aes.shell.ScrapLibrary;
import facet.gem.aes.shell.ShellLibrary;
import facet.gem.aes.wind.WindowLibrary;
import facet.gem.cost.Cost;
import facet.gem.kernel.Kernel;
import facet.gem.kernel.Task;
import facet.state.State;
import facet.tos.call.AesCall;
import facet.tos.call.AesFunction;
import facet.tos.call.AesFunction.Wait;
import facet.tos.window.Metrics;

/** The AES's half of trap #2: one table from each function to its library. */
public final class AesCalls {
    private final Kernel kernel;
    private final Aes aes;
    private final ScreenLock lock;
    private final ApplicationLibrary appl;
    private final EventLibrary evnt;
    private final MenuLibrary menu;
    private final ObjectLibrary objc;
    private final FormLibrary form;
    private final GraphicsLibrary graf;
    private final WindowLibrary wind;
    private final ResourceLibrary rsrc;
    private final ShellLibrary shel;
    private final ScrapLibrary scrp;

    public AesCalls(Kernel kernel, Aes aes) {
        this.kernel = kernel;
        this.aes = aes;
        lock = aes.lock();
        Metrics metrics = aes.screen().metrics();
        appl = new ApplicationLibrary(kernel, aes.applications(), metrics, aes.files());
        evnt = new EventLibrary(kernel, aes.input(), aes.timer(), aes.applications());
        menu = new MenuLibrary(kernel, aes.menuBar());
        graf = new GraphicsLibrary(kernel, aes.screen(), aes.pointer(), aes.input(), aes.drags(), aes.outcome());
        objc = new ObjectLibrary(aes.screen(), aes.objects());
        form = new FormLibrary(aes.forms(), graf, aes.windows()::repair);
        wind = new WindowLibrary(kernel, metrics, aes.windowStack(), aes.windows(), lock);
        FileFinder finder = new FileFinder(kernel, aes.files(), aes.launches());
        rsrc = new ResourceLibrary(kernel.memory(), metrics, aes.files(), finder);
        shel = new ShellLibrary(kernel.memory(), aes.files(), aes.launches(), aes.shellBuffer(), finder);
        scrp = aes.scrap();
        kernel.catalogue().add("reply", Reply.class, () -> new Reply(kernel.memory()));
        kernel.catalogue().add("turn-end", TurnEnd.class, TurnEnd::new);
        kernel.catalogue().add("locked-call", LockedCall.class, () -> new LockedCall(0));
    }

    public void call(int parameterBlock) {
        AesCall call = Reply.begin(kernel, parameterBlock);
        AesFunction function = AesFunction.of(call.opcode());
        Wait wait = function == null ? Wait.NONE : function.waits();
        kernel.meter().charge(Cost.AES_CALL);
        boolean showsLife = function == AesFunction.APPL_INIT || wait == Wait.FOR_EVENT;
        if (showsLife && kernel.currentProcess() == Applications.MAIN) {
            aes.lifecycle().resumeApplication();
        }
        if (function == null) {
            call.answer(false);
        } else if (wait == Wait.FOR_SCREEN && !lock.isAvailable()) {
            kernel.start(new LockedCall(parameterBlock));
            lock.acquire(false);
        } else {
            perform(function, call);
        }
    }

    /** Gives the other processes their turn before the current call returns. */
    public void endTurn() {
        kernel.start(new TurnEnd());
    }

    private void perform(AesFunction function, AesCall call) {
        switch (function) {
            case APPL_INIT -> appl.init(call);
            case APPL_READ -> evnt.read(call);
            case APPL_WRITE -> appl.write(call);
            case APPL_FIND -> appl.find(call);
            case APPL_TPLAY -> evnt.play(call);
            case APPL_TRECORD -> evnt.record(call);
            case APPL_BVSET, APPL_YIELD -> call.answer(true);
            case APPL_EXIT -> exit(call);

            case EVNT_KEYBD -> evnt.keyboard(call);
            case EVNT_BUTTON -> evnt.button(call);
            case EVNT_MOUSE -> evnt.mouse(call);
            case EVNT_MESAG -> evnt.message(call);
            case EVNT_TIMER -> evnt.timer(call);
            case EVNT_MULTI -> evnt.multi(call);
            case EVNT_DCLICK -> evnt.doubleClickSpeed(call);

            case WIND_CREATE -> wind.create(call);
            case WIND_OPEN -> wind.open(call);
            case WIND_CLOSE -> wind.close(call);
            case WIND_DELETE -> wind.delete(call);
            case WIND_GET -> wind.get(call);
            case WIND_SET -> wind.set(call);
            case WIND_FIND -> wind.find(call);
            case WIND_UPDATE -> wind.update(call);
            case WIND_CALC -> wind.calculate(call);
            case WIND_NEW -> wind.renew(call);

            case FSEL_INPUT -> aes.selector().input(call);
            case FSEL_EXINPUT -> aes.selector().labelledInput(call);

            case SCRP_READ -> scrp.read(call);
            case SCRP_WRITE -> scrp.write(call);

            case RSRC_LOAD -> rsrc.load(call);
            case RSRC_FREE -> rsrc.free(call);
            case RSRC_GADDR -> rsrc.getAddress(call);
            case RSRC_SADDR -> rsrc.setAddress(call);
            case RSRC_OBFIX -> rsrc.fixObject(call);

            case SHEL_READ -> shel.read(call);
            case SHEL_WRITE -> shel.write(call);
            case SHEL_GET -> shel.get(call);
            case SHEL_PUT -> shel.put(call);
            case SHEL_FIND -> shel.find(call);
            case SHEL_ENVRN -> shel.environment(call);

            case MENU_BAR -> menu.bar(call);
            case MENU_ICHECK -> menu.check(call);
            case MENU_IENABLE -> menu.enable(call);
            case MENU_TNORMAL -> menu.showNormal(call);
            case MENU_TEXT -> menu.text(call);
            case MENU_REGISTER -> menu.register(call);

            case OBJC_ADD -> objc.add(call);
            case OBJC_DELETE -> objc.delete(call);
            case OBJC_DRAW -> objc.draw(call);
            case OBJC_FIND -> objc.find(call);
            case OBJC_OFFSET -> objc.offset(call);
            case OBJC_ORDER -> objc.order(call);
            case OBJC_EDIT -> objc.edit(call);
            case OBJC_CHANGE -> objc.change(call);

            case FORM_DO -> form.formDo(call);
            case FORM_DIAL -> form.dial(call);
            case FORM_ALERT -> form.alert(call);
            case FORM_ERROR -> form.error(call);
            case FORM_CENTER -> form.centre(call);
            case FORM_KEYBD -> form.keyboard(call);
            case FORM_BUTTON -> form.button(call);

            case GRAF_RUBBERBOX -> graf.rubberBox(call);
            case GRAF_DRAGBOX -> graf.dragBox(call);
            case GRAF_WATCHBOX -> graf.watchBox(call);
            case GRAF_SLIDEBOX -> graf.slideBox(call);
            case GRAF_MOVEBOX -> graf.moveBox(call);
            case GRAF_GROWBOX -> graf.growBox(call);
            case GRAF_SHRINKBOX -> graf.shrinkBox(call);
            case GRAF_HANDLE -> graf.handle(call);
            case GRAF_MOUSE -> graf.mouse(call);
            case GRAF_MKSTATE -> graf.mouseState(call);
        }
    }

    /** The application's windows and menu stay until it ends. */
    private void exit(AesCall call) {
        if (kernel.currentProcess() == Applications.MAIN) {
            lock.releaseAll();
            // A shell that has started it shares its pipe, and must not get the messages for its windows.
            aes.applications().pipe(Applications.MAIN).clear();
            aes.lifecycle().closeAccessories();
        }
        call.answer(true);
    }

    private static final class TurnEnd implements Task {
        @Override
        public boolean yields() {
            return true;
        }

        @Override
        public boolean step() {
            return true;
        }

        @Override
        public void exchange(State state) {}
    }

    /** A call that had to wait for the screen, and now has it. */
    private final class LockedCall implements Task {
        private int parameterBlock;

        LockedCall(int parameterBlock) {
            this.parameterBlock = parameterBlock;
        }

        @Override
        public boolean step() {
            lock.release(false);
            AesCall call = Reply.call(kernel, parameterBlock);
            AesFunction function = AesFunction.of(call.opcode());
            if (function != null) {
                perform(function, call);
            }
            return true;
        }

        @Override
        public void exchange(State state) {
            parameterBlock = state.int32("parameter-block", parameterBlock);
        }
    }
}
