/* Notes what the machine options have set, sends a byte to each port, scrolls the console and waits for a key. */
#include <bios.h>
#include <gemdos.h>
#include <xbios.h>

#include "findings.h"

enum { LINES = 30 };

int main(void)
{
    findings_start("ROMTEXT.TXT");
    for (int i = 0; i < 3; i++) {
        note("Random %d", (int)Random());
    }
    note("date %d, minute %d", Tgetdate(), Tgettime() >> 5);
    note("resolution %d", Getrez());
    findings_save();

    Bconout(DEV_MIDI, 0x90);
    Bconout(DEV_AUX, 'S');
    Bconout(DEV_PRINTER, 'P');

    Cconws("\033E");
    for (int line = 0; line < LINES; line++) {
        Cconws("line ");
        Cconout('0' + line / 10);
        Cconout('0' + line % 10);
        Cconws("\r\n");
    }
    /* Row 2, column 20, inverted; then a line is inserted above it. */
    Cconws("\033Y\"4\033pplaced\033q\033Y! \033L");
    Cnecin();
    return 0;
}
