/*
 * Stays resident with a hook in each trap, and counts the calls that come from the ROM. It is also a file system: drive
 * P shows the folder A:\PRIVATE, where accessories are looked for too. It refuses to start BANNED.PRG, once a key has
 * been pressed. And the BIOS gives "ok" for the key #.
 */
#include <bios.h>
#include <gemdos.h>
#include <string.h>
#include <xbios.h>

enum { GEMDOS, GEM, BIOS, XBIOS, TRAPS, FUNCTIONS = 256, DRIVE_P = 15, PATH = 160 };
enum { DSETDRV = 0x0e, DGETDRV = 0x19, DFREE = 0x36, DCREATE = 0x39, DSETPATH = 0x3b, FOPEN = 0x3d, FDELETE = 0x41 };
enum { FATTRIB = 0x43, DGETPATH = 0x47, PEXEC = 0x4b, FSFIRST = 0x4e, PASS_ON = 1 };
enum { BCONSTAT = 1, BCONIN = 2, CONSOLE = 2 };

/* The host finds this through the last user vector. */
static uint8_t seen[TRAPS][FUNCTIONS];

extern char resident_hooks[TRAPS][16];
extern void *resident_old[TRAPS];

static char translated[PATH];
static int on_p;

static int ends_with(const char *path, const char *end)
{
    return strlen(path) >= strlen(end) && memcmp(path + strlen(path) - strlen(end), end, strlen(end)) == 0;
}

static void translate(char **path)
{
    const char *rest = *path;
    if (rest[0] && rest[1] == ':' ? rest[0] != 'P' : !on_p && !ends_with(rest, ".ACC")) {
        return;
    }
    rest += rest[0] && rest[1] == ':' ? 2 : 0;
    rest += *rest == '\\';
    memcpy(translated, "A:\\PRIVATE\\", 11);
    memcpy(translated + 11, rest, strlen(rest) + 1);
    *path = translated;
}

/* Drive P has only its root as a current folder. */
static int32_t serve(int16_t *call)
{
    char **path = (char **)(call + 1);
    if (call[0] == DSETDRV) {
        on_p = call[1] == DRIVE_P;
        return on_p ? (int32_t)Drvmap() : PASS_ON;
    } else if (call[0] == DGETDRV && on_p) {
        return DRIVE_P;
    } else if (call[0] == DSETPATH && on_p) {
        return 0;
    } else if (call[0] == DGETPATH && (call[3] ? call[3] == DRIVE_P + 1 : on_p)) {
        **path = 0;
        return 0;
    } else if (call[0] == DFREE && call[3] == DRIVE_P + 1) {
        call[3] = 1;
    } else if (call[0] == PEXEC && call[1] <= 3) {
        if (ends_with(*(char **)(call + 2), "BANNED.PRG")) {
            Bconin(CONSOLE);
            return -36;
        }
        translate((char **)(call + 2));
    } else if ((call[0] >= DCREATE && call[0] <= FOPEN) || call[0] == FDELETE || call[0] == FATTRIB
               || call[0] == FSFIRST) {
        translate(path);
    }
    return PASS_ON;
}

static int32_t expand_keys(const int16_t *call)
{
    static int inside, pending;
    if (inside || (call[0] != BCONSTAT && call[0] != BCONIN) || call[1] != CONSOLE) {
        return PASS_ON;
    } else if (pending) {
        pending = call[0] == BCONSTAT;
        return pending ? -1 : 'k';
    } else if (call[0] == BCONSTAT) {
        return PASS_ON;
    }
    inside = 1;
    int32_t key = Bconin(CONSOLE);
    inside = 0;
    pending = (char)key == '#';
    return pending ? 'o' : key;
}

/* Returns the call's result, or PASS_ON. `registers` starts with d0 and d1. */
int32_t resident_watch(int trap, uint32_t caller, int16_t *call, int32_t *registers)
{
    if (caller >= 0xe00000) {
        int function = trap != GEM ? call[0] : (int16_t)registers[0] == 0x73 ? **(int16_t **)registers[1] : 0;
        seen[trap][function % FUNCTIONS] = 1;
    }
    return trap == GEMDOS ? serve(call) : trap == BIOS ? expand_keys(call) : PASS_ON;
}

static int32_t add_drive(void)
{
    *(volatile int32_t *)0x4c2 |= 1 << DRIVE_P;
    return 0;
}

int main(void)
{
    static const int vectors[TRAPS] = {33, 34, 45, 46};
    Setexc(255, (Handler)seen);
    Supexec(add_drive);
    for (int trap = 0; trap < TRAPS; trap++) {
        resident_old[trap] = Setexc(vectors[trap], (void *)-1);
        Setexc(vectors[trap], (Handler)resident_hooks[trap]);
    }
    Ptermres(256 + basepage->p_tlen + basepage->p_dlen + basepage->p_blen, 0);
    return 1;
}
