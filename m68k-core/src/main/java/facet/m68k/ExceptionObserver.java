package facet.m68k;

/** Watches exceptions come and go. */
public interface ExceptionObserver {
    /**
     * Called before anything is pushed and before SR changes. {@link Cpu#pc} is the instruction that trapped or
     * faulted; for an interrupt or a trace it is the next instruction. An interrupt's vector is known only after
     * the frame's first word is written, but no register has changed by then.
     */
    void exceptionStarts(int vector);

    /** Called after each RTE, when {@link Cpu#pc} is the address that it returned to. */
    void exceptionReturned();
}
