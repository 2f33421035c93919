#include <bios.h>
#include <gemdos.h>
#include <xbios.h>

#include "devprobe.h"
#include "findings.h"

#define XCONOUT ((Handler volatile *)0x57e)
#define VARIABLE(offset) (*(volatile int16_t *)(line_a.variables + (offset)))

enum { V_CEL_MX = -0x2c, V_CEL_MY = -0x2a, V_CUR_X = -0x1c, V_CUR_Y = -0x1a, M_HID_CT = -0x256, PLANES = 0, INTIN = 8 };
enum { COLUMNS = 40, ROWS = 25, LINE_BYTES = 160, CELL_LINES = 8, FORM_HEIGHT = 41, KEYBOARD = 1 };

static LineA line_a;

static void print(const char *text)
{
    while (*text) {
        Bconout(DEV_CONSOLE, *text++);
    }
}

static const uint8_t *cell(int column, int row)
{
    return (uint8_t *)Logbase() + row * CELL_LINES * LINE_BYTES + column / 2 * 8 + column % 2;
}

/* The colour of a cell's top left pixel, which no small letter touches. */
static int corner(int column, int row)
{
    const uint8_t *planes = cell(column, row);
    return planes[0] >> 7 | planes[2] >> 7 << 1 | planes[4] >> 7 << 2 | planes[6] >> 7 << 3;
}

/* The cursor, and which cells are not blank, as the first and last column in each such row. Glyphs play no part. */
static void describe(const char *title)
{
    note("%s: cursor %d,%d", title, VARIABLE(V_CUR_X), VARIABLE(V_CUR_Y));
    const uint8_t *row_start = cell(0, 0);
    for (int row = 0; row < ROWS; row++, row_start += CELL_LINES * LINE_BYTES) {
        int first = -1, last = -1, count = 0;
        for (int column = 0; column < COLUMNS; column++) {
            const uint8_t *middle = row_start + 3 * LINE_BYTES + (column >> 1 << 3) + (column & 1);
            if (middle[0] | middle[LINE_BYTES]) {
                first = first < 0 ? column : first;
                last = column;
                count++;
            }
        }
        if (count) {
            note("  row %d: %d in %d..%d", row, count, first, last);
        }
    }
}

/* Three lines of text, with the cursor in the middle of the second. */
static void try(const char *title, const char *sequence)
{
    print("\033E\033w\033Y!!xxxx\033Y\"\"xxxxxx\033Y##xxxxxxxx\033Y\"%");
    print(sequence);
    describe(title);
}

static void probe_sequences(void)
{
    try("nothing", "");
    try("A B C D", "\033A\033A\033A\033B\033C\033C\033D");
    try("edges", "\033Y8G\033B\033C");
    try("H", "\033H\033D\033A");
    try("I", "\033I\033I\033I");
    try("J", "\033J");
    try("K", "\033K");
    try("L", "\033L");
    try("M", "\033M");
    try("d", "\033d");
    try("l", "\033l");
    try("o", "\033o");
    try("j k", "\033j\033H\033k");
    try("k without j", "\033j\033k\033k");
    try("unknown", "\033zx\001\016");
    try("backspace, tab, return", "\b\bx\t\tx\r\b");
    try("last tab", "\033Y\"B\t");
    try("line feeds", "\n\v\f");
    try("scroll", "\033Y8 x\n");
    try("no wrap", "\033Y%Fxxxx");
    try("wrap", "\033v\033Y%Fxxxx");
    try("wrap scrolls", "\033v\033Y8Gx");
}

static void probe_colours(void)
{
    print("\033E\033b%\033c*x\033px\033qx\033K\033b/\033c ");
    note("colours: %d %d %d %d %d", corner(0, 0), corner(1, 0), corner(2, 0), corner(39, 0), corner(0, 1));
    print("\033E");
    Cursconf(3, 0);
    print("\033ex");
    note("cursor: %d %d", corner(0, 0), corner(1, 0));
    print("\033f");
    note("no cursor: %d", corner(1, 0));
    SHOW(Cursconf(5, 0));
    Cursconf(4, 12);
    SHOW(Cursconf(5, 0));
}

static void probe_line_a(void)
{
    static int16_t counted = 1;
    note("fonts: %d %d %d", line_a.fonts[0][FORM_HEIGHT], line_a.fonts[1][FORM_HEIGHT], line_a.fonts[2][FORM_HEIGHT]);
    SHOW(line_a.routines[15] != 0);
    *(int16_t **)(line_a.variables + INTIN) = &counted;
    line_a_hide();
    int before = VARIABLE(M_HID_CT);
    line_a_hide();
    line_a_hide();
    line_a_show();
    SHOW(VARIABLE(M_HID_CT) - before);
}

void probe_console(void)
{
    note("# console");
    line_a_init(&line_a);
    probe_line_a();
    probe_sequences();
    probe_colours();

    print("\033E");
    Cconws("\rab\tc\r\n");
    Bconout(DEV_RAW, '\n');
    note("GEMDOS tab, raw line feed: cursor %d,%d; c in column 8: %d", VARIABLE(V_CUR_X), VARIABLE(V_CUR_Y),
         cell(8, 0)[4 * LINE_BYTES] != 0);

    next_conout = XCONOUT[DEV_CONSOLE];
    XCONOUT[DEV_CONSOLE] = conout_hook;
    print("\033E");
    Cconws("abc");
    XCONOUT[DEV_CONSOLE] = next_conout;
    SHOW(conout_calls);
    describe("through a hook");

    for (int resolution = ST_MEDIUM; resolution >= ST_LOW; resolution--) {
        Setscreen((void *)-1, (void *)-1, resolution);
        note("resolution %d: %d planes, last cell %d,%d", Getrez(), VARIABLE(PLANES), VARIABLE(V_CEL_MX),
             VARIABLE(V_CEL_MY));
    }
    describe("after Setscreen");
}

/* Puts keys into the BIOS's buffer, each with the scancode of A. */
static void type(const char *text)
{
    IoRec *keys = Iorec(KEYBOARD);
    while (*text) {
        int tail = (keys->ibuftl + 4) % keys->ibufsiz;
        *(int32_t *)((char *)keys->ibuf + tail) = 0x1e0000 | *text++;
        keys->ibuftl = tail;
    }
}

static void try_line(const char *title, const char *keys, int capacity)
{
    static char line[32];
    Cconws("\033E\r");
    type(keys);
    line[0] = capacity;
    Cconrs(line);
    line[2 + line[1]] = 0;
    note("line \"%s\"", line + 2);
    describe(title);
}

void probe_console_input(void)
{
    static char text[16];
    note("# console input");
    SHOW(Cconis());
    SHOW(Crawio(0xff));
    Cconws("\033E\r");
    type("abc");
    SHOW(Cconis());
    note("%x", Crawio(0xff));
    note("%x", Cnecin());
    note("%x", Cconin());
    type("\003");
    note("%x", Crawcin());
    describe("one echo");
    try_line("plain", "abc\r", 20);
    try_line("corrected", "abcd\b\177x\n", 20);
    try_line("control character", "a\001b\r", 20);
    try_line("control character rubbed out", "a\001\b\r", 20);
    try_line("Control-X", "abcd\030x\r", 20);
    try_line("Control-U", "abcd\025x\r", 20);
    try_line("Control-R", "ab\022x\r", 20);
    try_line("full", "abc", 3);
    type("hello\r");
    SHOW(Fread(0, sizeof text, text));
    note("\"%s\"", text);
}

static void show_file(const char *path)
{
    static char text[64];
    int16_t handle = Fopen(path, FO_READ);
    text[Fread(handle, sizeof text - 1, text)] = 0;
    Fclose(handle);
    note("%s holds \"%s\"", path, text);
}

void probe_handles(void)
{
    static char line[16] = {10};
    note("# handles");
    note("%x %x %x", Fopen("CON:", FO_RW), Fopen("aux:", FO_RW), Fcreate("PRN:", 0));
    SHOW(Fwrite(1, 3, "abc"));
    SHOW(Fwrite(-1, 2, "de"));
    SHOW(Cconos());
    SHOW(Cauxis());
    SHOW(Fdup(6));
    SHOW(Fforce(6, -1));
    SHOW(Fforce(1, 50));

    int16_t console = Fdup(1);
    int16_t file = Fcreate("OUT.TXT", 0);
    SHOW(console);
    SHOW(Fforce(1, file));
    Cconws("one ");
    Fwrite(file, 4, "two ");
    Cconout('3');
    SHOW(Fwrite(1, 2, " 4"));
    SHOW(Fforce(1, console));
    Cconws("not in the file");
    SHOW(Fclose(file));
    SHOW(Fclose(console));
    show_file("OUT.TXT");

    file = Fcreate("IN.TXT", 0);
    Fwrite(file, 9, "xfirst\r\ny");
    Fclose(file);
    file = Fopen("IN.TXT", FO_READ);
    Fforce(0, file);
    SHOW(Cconis());
    SHOW(Cnecin() & 0xff);
    Cconrs(line);
    line[2 + line[1]] = 0;
    note("line \"%s\"", line + 2);
    SHOW(Crawcin() & 0xff);
    SHOW(Fclose(0));
    SHOW(Cconis());
    Fclose(file);
}
