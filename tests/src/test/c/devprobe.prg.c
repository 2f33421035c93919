/* Belongs in the AUTO folder of a colour machine. Tries the console, the handles and the chips; see DEVPROBE.TXT. */
#include <gemdos.h>
#include <xbios.h>

#include "devprobe.h"
#include "findings.h"

#define VBLQUEUE (*(Handler volatile *volatile *)0x456)

static void probe_start(void)
{
    char folder[64];
    note("# start");
    Dgetpath(folder, 0);
    note("drive %d, folder \"%s\"", Dgetdrv(), folder);
    SHOW(Getrez());
    SHOW(VBLQUEUE[0] == 0);
}

int main(void)
{
    findings_start("A:\\DEVPROBE.TXT");
    SHOW(Super(SUP_INQUIRE));
    int32_t stack = Super(SUP_SET);
    probe_start();
    probe_chips();
    probe_sound();
    probe_console();
    probe_console_input();
    probe_handles();
    probe_disk_calls();
    Super(stack);
    findings_save();
    return 0;
}
