package facet.gem.kernel;

/** A task that is the whole life of a system process, and so has to survive what programs do to it. */
public interface Service extends Task {
    /** Called after a crash has abandoned everything that this task had started. Its next step follows. */
    void recover();
}
