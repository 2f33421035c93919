package facet.automation.run;

/** Ends a run that has had no input, so that it can start again on the machine that its software needs. */
public final class OtherMachineNeeded extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Choice choice;

    public OtherMachineNeeded(Choice choice) {
        super(null, null, false, false);
        this.choice = choice;
    }

    public Choice choice() {
        return choice;
    }
}
