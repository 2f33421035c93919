/* Writes to A:\JOYPADS.TXT what the STE's joypad ports read, at rest and at each new press. It never ends. */
#include <gemdos.h>
#include <xbios.h>

#include "chips.h"
#include "findings.h"

enum { ROWS = 8 };

static uint16_t buttons[ROWS], lines[ROWS];
static uint32_t closed;

static int32_t scan(void)
{
    closed = 0;
    for (int row = 0; row < ROWS; row++) {
        WORD(0xFF9202) = ~(1 << row);
        buttons[row] = ~WORD(0xFF9200);
        lines[row] = ~WORD(0xFF9202);
        closed = closed * 31 + buttons[row] + lines[row];
    }
    return 0;
}

static int32_t show_rest(void)
{
    WORD(0xFF9202) = 0xFFFF;
    note("no row: %x %x", WORD(0xFF9200), WORD(0xFF9202));
    note("paddles: %x %x %x %x", BYTE(0xFF9211), BYTE(0xFF9213), BYTE(0xFF9215), BYTE(0xFF9217));
    note("light pen: %x %x", WORD(0xFF9220), WORD(0xFF9222));
    return 0;
}

int main(void)
{
    findings_start("A:\\JOYPADS.TXT");
    Supexec(show_rest);
    for (uint32_t before = 1;; before = closed) {
        Vsync();
        Supexec(scan);
        if (closed == before) {
            continue;
        }
        for (int row = 0; row < ROWS; row++) {
            if (buttons[row] || lines[row]) {
                note("row %d: buttons %x, lines %x", row, buttons[row], lines[row]);
            }
        }
        if (!closed) {
            findings_save();
            Cconws("Ready\r\n");
        }
    }
}
