/* Writes what GEMDOS, the BIOS and the XBIOS answer to A:\TOSPROBE.TXT. Needs a 720K disk that holds A:\CHILD.PRG. */
#include <gemdos.h>

#include "findings.h"
#include "tosprobe.h"

static void section(const char *title, void (*probe)(void))
{
    note("# %s", title);
    probe();
    findings_save();
}

int main(void)
{
    findings_start("A:\\TOSPROBE.TXT");
    SHOW(Dgetdrv());
    SHOW(Dcreate("A:\\WORK"));
    SHOW(Dsetpath("\\WORK"));
    section("reading and writing", probe_reading_and_writing);
    section("attributes", probe_attributes);
    section("folders", probe_folders);
    section("searching", probe_searching);
    section("renaming and deleting", probe_renaming_and_deleting);
    section("arithmetic", probe_arithmetic);
    section("memory", probe_memory);
    section("supervisor mode", probe_supervisor_mode);
    section("children", probe_children);
    section("screen", probe_screen);
    section("sectors", probe_sectors);
    section("keyboard", probe_keyboard);
    section("vectors", probe_vectors);
    note("# end");
    findings_save();
    return 0;
}
