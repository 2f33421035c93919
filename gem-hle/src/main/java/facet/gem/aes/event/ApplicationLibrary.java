package facet.gem.aes.event;

import facet.disk.name.DosName;
import facet.gem.gemdos.SystemFiles;
import facet.gem.kernel.Kernel;
import facet.hardware.bus.Memory;
import facet.tos.call.AesCall;
import facet.tos.memory.GuestStrings;
import facet.tos.window.Metrics;

/** The appl_ calls that do not wait. */
public final class ApplicationLibrary {
    private static final int AES_VERSION = 0x0140;
    private static final int CONCURRENT_APPLICATIONS = 1;

    /** The ob_spec of the desktop's background: a green half-tone. */
    private static final int DESKTOP_LOOK = 0x1143;

    private final Kernel kernel;
    private final Memory memory;
    private final Applications applications;
    private final Metrics metrics;
    private final SystemFiles files;

    public ApplicationLibrary(Kernel kernel, Applications applications, Metrics metrics, SystemFiles files) {
        this.files = files;
        this.kernel = kernel;
        this.applications = applications;
        this.metrics = metrics;
        memory = kernel.memory();
    }

    public void init(AesCall call) {
        call.global()
                .introduce(
                        AES_VERSION,
                        CONCURRENT_APPLICATIONS,
                        kernel.currentProcess(),
                        DESKTOP_LOOK,
                        metrics.planes(),
                        files.gemData());
        call.answer(kernel.currentProcess());
    }

    /** The main process counts as there even between programs, when accessories greet it. */
    public void write(AesCall call) {
        int receiver = call.intin(0);
        int bytes = call.intin(1);
        call.answer((receiver == Applications.MAIN || applications.exists(receiver))
                && bytes > 0
                && applications.pipe(receiver).put(memory.readBytes(call.addrin(0), bytes)));
    }

    /** Eight characters count, so the caller must pad a shorter name. */
    public void find(AesCall call) {
        String name = GuestStrings.read(memory, call.addrin(0), DosName.STEM_LENGTH);
        call.answer(applications.find(name.length() < DosName.STEM_LENGTH ? "" : name.stripTrailing()));
    }
}
