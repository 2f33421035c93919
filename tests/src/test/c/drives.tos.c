/*
 * Uses every drive from C on, and reports to DRIVES.TXT in the folder that it starts in. On each it leaves
 * MADE\BIG.DAT, whose byte n is n modulo 251. Given an argument it is its own child, and only prints.
 */
#include <bios.h>
#include <gemdos.h>
#include <string.h>

#include "../../../../guest/bindings/trap.h"
#include "findings.h"

enum { DRIVE_C = 2, DRIVES = 16, DMAREAD = 42, STDOUT = 1, PIECES = 5, PIECE = 251 * 80, BOOT_SECTOR_BYTES = 11 };

static _Alignas(2) uint8_t buffer[PIECE];
static char home[128];

static void show_sectors(int drive)
{
    const Bpb *bpb = Getbpb(drive);
    if (!bpb) {
        note("no bpb");
        return;
    }
    note("bpb %d %d %d %d %d %d %d %d %d", bpb->recsiz, bpb->clsiz, (uint16_t)bpb->clsizb, bpb->rdlen, bpb->fsiz,
         bpb->fatrec, bpb->datrec, (uint16_t)bpb->numcl, bpb->bflags);
    SHOW(Mediach(drive));
    SHOW(Rwabs(RW_READ, buffer, 1, 0, drive));
    note("sector bytes %d", buffer[BOOT_SECTOR_BYTES] | buffer[BOOT_SECTOR_BYTES + 1] << 8);
    SHOW(Rwabs(RW_READ, buffer, 1, bpb->fatrec, drive));
    note("media %x", buffer[0]);
    DiskInfo space;
    Dfree(&space, drive + 1);
    note("space %d %d %d", space.b_total, space.b_secsiz, space.b_clsiz);
}

static void use_files(void)
{
    SHOW(Dcreate("\\MADE"));
    SHOW(Dsetpath("\\MADE"));
    int16_t handle = Fcreate("NEW.DAT", 0);
    SHOW(handle);
    for (int i = 0; i < PIECE; i++) {
        buffer[i] = i % 251;
    }
    for (int i = 0; i < PIECES; i++) {
        Fwrite(handle, PIECE, buffer);
    }
    SHOW(Fclose(handle));
    SHOW(Frename("NEW.DAT", "BIG.DAT"));
    SHOW(Fopen("NEW.DAT", FO_READ));
    handle = Fopen("..\\MADE\\BIG.DAT", FO_READ);
    SHOW(Fseek(-2, handle, SEEK_END));
    SHOW(Fread(handle, 9, buffer));
    SHOW(buffer[1]);
    Fclose(handle);
    for (int32_t error = Fsfirst("*.DAT", 0); !error; error = Fsnext()) {
        note("found %s %d", Fgetdta()->d_fname, Fgetdta()->d_length);
    }
    Dsetpath("\\");
}

/* The child inherits a redirected handle and the current folder, and its memory comes back. */
static void run_child(void)
{
    int32_t room = (int32_t)Malloc(-1);
    int16_t console = Fdup(STDOUT);
    int16_t file = Fcreate("CHILD.TXT", 0);
    Fforce(STDOUT, file);
    int32_t status = Pexec(PE_LOADGO, "DRIVES.TOS", "\1x", 0);
    Fforce(STDOUT, console);
    Fclose(console);
    Fclose(file);
    SHOW(status);
    SHOW(room - (int32_t)Malloc(-1));
    SHOW(Pexec(PE_LOADGO, "MISSING.TOS", "", 0));
    SHOW(Pexec(PE_LOADGO, "CHILD.TXT", "", 0));
}

int main(void)
{
    static Dta dta;
    if (basepage->p_cmdlin[0]) {
        Cconws("from the child");
        /* Neither of these outlasts it. */
        Fopen("DRIVES.TOS", FO_READ);
        Dsetpath("\\");
        return 7;
    }
    Fsetdta(&dta);
    findings_start("DRIVES.TXT");
    int own = Dgetdrv();
    Dgetpath(home, 0);
    note("in %d %s", own, home);
    run_child();
    Cconws("ready\r\n");
    Cnecin();
    note("drives %x", Drvmap() >> DRIVE_C);
    for (int drive = DRIVE_C; drive < DRIVES; drive++) {
        if (Drvmap() >> drive & 1) {
            note("drive %d", drive);
            show_sectors(drive);
            Dsetdrv(drive);
            use_files();
        }
    }
    if (Getbpb(DRIVE_C)) {
        SHOW(XBIOS(DMAREAD, LONG(0), 1, LONG(buffer), 0));
        note("root sector ends %x", *(uint16_t *)(buffer + 510));
    }
    Dsetdrv(own);
    Dsetpath(home[0] ? home : "\\");
    findings_save();
    Cconws("done\r\n");
    Cnecin();
    return 0;
}
