package facet.disk.hostfolder;

import java.nio.file.Path;

/** A host file or folder that could not be changed as the guest asked, with what failed and why, in a few words. */
public record SaveFailure(Path file, String problem) {}
