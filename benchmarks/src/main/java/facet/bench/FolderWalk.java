package facet.bench;

import static org.assertj.core.api.Assertions.assertThat;

import facet.automation.AtariSt;
import facet.automation.options.MachineOptions;
import facet.bench.Scaling.Work;
import facet.tests.Guest;
import facet.tests.Hosts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A guest program that finds every file of drive C with Fsfirst and Fsnext, and does one thing with each name. */
enum FolderWalk {
    LIST('C', 0x19), // Dgetdrv, which does nothing
    OPEN('C', 0x3D),
    CREATE('D', 0x3C),
    DELETE('C', 0x41);

    private final char drive;
    private final int opcode;

    FolderWalk(char drive, int opcode) {
        this.drive = drive;
        this.opcode = opcode;
    }

    Work prepare(Path folder, int files) throws IOException {
        Path driveD = Files.createDirectory(folder.resolve("d"));
        MachineOptions options = MachineOptions.NONE.withMedia(List.of(
                ScaledJobs.fill(folder.resolve("c"), files),
                driveD,
                Files.write(driveD.resolve("WALK.TOS"), program(files))));
        return () -> {
            try (AtariSt st = AtariSt.boot(options, Hosts.QUIET_WITH_BUNDLED_DISK)) {
                while (!st.console().matches("(?s).*[YN]")) {
                    st.waitFrames(10);
                }
                assertThat(st.console()).endsWith("Y");
            }
        };
    }

    /** It prints Y if it has found that many files, and N if not. */
    private byte[] program(int files) {
        int[][] code = {
            {0x4FEF, -64, 0x2C4F, 0x7E00}, // lea -64(sp),sp; movea.l sp,a6; moveq #0,d7
            {0x2F3C, 0x2E2A, 0, 0x2F3C, 0x433A, 0x5C2A, 0x2A4F}, // push "C:\*.*"; movea.l sp,a5
            {0x4856, 0x3F3C, 0x1A, 0x4E41}, // Fsetdta(a6)
            {0x4267, 0x4855, 0x3F3C, 0x4E, 0x4E41}, // Fsfirst(a5, 0)
            {0x2E4D, 0x4A40, 0x662A, 0x5287}, // loop: movea.l a5,sp; tst.w d0; bne end; addq.l #1,d7
            {0x3D7C, drive << 8 | ':', 28}, // the drive goes before the name in the DTA
            {0x4267, 0x486E, 28, 0x3F3C, opcode, 0x4E41}, // the call, on that name
            {0x5D40, 0x6B0A, 0x5C40}, // subq.w #6,d0; bmi next; addq.w #6,d0: is it a file's handle?
            {0x3F00, 0x3F3C, 0x3E, 0x4E41}, // Fclose(d0)
            {0x3F3C, 0x4F, 0x4E41, 0x60D0}, // next: Fsnext(); bra loop
            {0x7000 | 'N', 0x0C87, files >> 16, files, 0x6602, 0x7000 | 'Y'}, // end: d0 = d7 == files ? 'Y' : 'N'
            {0x3F00, 0x3F3C, 2, 0x4E41, 0x3F3C, 8, 0x4E41}, // Cconout(d0); Cnecin()
        };
        ByteBuffer text = ByteBuffer.allocate(256);
        for (int[] words : code) {
            for (int word : words) {
                text.putShort((short) word);
            }
        }
        return Guest.program(Arrays.copyOf(text.array(), text.position()));
    }
}
