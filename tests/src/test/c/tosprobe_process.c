#include <gemdos.h>
#include <stdbool.h>
#include <xbios.h>

#include "findings.h"
#include "tosprobe.h"

enum { SR_SUPERVISOR = 0x2000 };

/* Checks our own runtime, on which every other line depends. */
void probe_arithmetic(void)
{
    static const volatile int32_t PAIRS[][2] = {
        {123456789, 1000}, {-123456789, 65535}, {2147483647, -65536}, {-2000000000, -70001}, {7, 100000},
    };
    for (unsigned i = 0; i < sizeof PAIRS / sizeof PAIRS[0]; i++) {
        int32_t a = PAIRS[i][0], b = PAIRS[i][1];
        uint32_t x = a, y = b;
        note("%d and %d: product $%x, signed %d rest %d, unsigned $%x rest $%x", a, b, x * y, a / b, a % b, x / y,
             x % y);
    }
}

static int32_t largest_free(void)
{
    return (int32_t)Malloc(-1);
}

void probe_memory(void)
{
    SHOW(basepage->p_lowtpa == (char *)basepage);
    SHOW(basepage->p_tbase - (char *)basepage);
    SHOW(basepage->p_dbase == basepage->p_tbase + basepage->p_tlen);
    SHOW(basepage->p_bbase == basepage->p_dbase + basepage->p_dlen);

    int32_t before = largest_free();
    SHOW(before > 100000);
    SHOW(Malloc(before + 1000));
    char *block = Malloc(before - 20000);
    SHOW(block != 0 && (uint32_t)block % 2 == 0);
    SHOW(largest_free() <= 20000);
    SHOW(Mshrink(block, before));
    SHOW(Mshrink(block, 50000));
    SHOW(before - largest_free());
    SHOW(Mfree(block + 2));
    SHOW(Mshrink(block + 2, 10));
    SHOW(Mfree(block));
    SHOW(Mfree(block));
    SHOW(before - largest_free());
}

static bool is_supervisor(void)
{
    uint16_t sr;
    __asm__ volatile("move.w %%sr,%0" : "=d"(sr));
    return sr & SR_SUPERVISOR;
}

static int32_t answer_in_supervisor_mode(void)
{
    return is_supervisor() ? 123456 : -1;
}

void probe_supervisor_mode(void)
{
    SHOW(is_supervisor());
    SHOW(Super(SUP_INQUIRE));
    int32_t system_stack = Super(SUP_SET);
    SHOW(is_supervisor());
    SHOW(Super(SUP_INQUIRE));
    SHOW(Dgetdrv());
    SHOW(Supexec(answer_in_supervisor_mode));
    Super(system_stack);
    SHOW(is_supervisor());
    SHOW(Supexec(answer_in_supervisor_mode));
    SHOW(is_supervisor());
}

static int32_t run(int16_t mode, const char *path, const char *command_line)
{
    return Pexec(mode, path, command_line, "NAME=value\0");
}

static void show_file(const char *path)
{
    static char text[64];
    int16_t file = Fopen(path, FO_READ);
    int32_t length = Fread(file, sizeof text - 1, text);
    Fclose(file);
    text[length > 0 ? length : 0] = '\0';
    note("%s holds \"%s\"", path, text);
}

void probe_children(void)
{
    int32_t before = largest_free();
    SHOW(run(PE_LOADGO, "A:\\CHILD.PRG", "\00242"));
    show_file("CHILD.TXT");
    SHOW(before - largest_free());
    SHOW(Fdelete("CHILD.TXT"));
    SHOW(run(PE_LOADGO, "..\\CHILD.PRG", "\0010"));
    SHOW(run(PE_LOADGO, "MISSING.PRG", "\0010"));
    SHOW(run(PE_LOADGO, "A:\\TOSPROBE.TXT", "\0010"));
    SHOW(before - largest_free());

    Basepage *child = (Basepage *)run(PE_LOAD, "A:\\CHILD.PRG", "\0017");
    SHOW(child->p_tbase - (char *)child);
    SHOW(Pexec(PE_GO, "", child, ""));
    SHOW(Mfree(child->p_env));
    SHOW(Mfree(child));
    SHOW(before - largest_free());
}
