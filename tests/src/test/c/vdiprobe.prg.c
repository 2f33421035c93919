/* Performs STEPS.BIN and writes what the VDI answered and drew to RESULTS.BIN. Step.java has the format. */
#include <aes.h>
#include <gemdos.h>
#include <string.h>
#include <xbios.h>

#include "../../../../guest/bindings/trap.h"

enum { CALL = 1, POKE, POKE_LINE_A, DUMP, END_OF_SCENE };
enum { PTSIN_COUNT = 1, PTSOUT_COUNT, INTIN_COUNT, INTOUT_COUNT, HANDLE = 6, CONTRL_WORDS = 11 };
enum { UNWRITTEN = 0x5a, MAX_INPUT = 1024, MAX_OUTPUT = 64, MAX_RESULT_WORDS = 50000 };
enum { LEFT_FOR_WORKSTATIONS = 16384 };

static int16_t contrl[CONTRL_WORDS + 1], intin[MAX_INPUT], ptsin[MAX_INPUT], intout[MAX_OUTPUT], ptsout[MAX_OUTPUT];
static int16_t results[MAX_RESULT_WORDS];
static int32_t result_words;
static int16_t steps_file, results_file;

static void read_words(int16_t *words, int32_t count)
{
    Fread(steps_file, 2 * count, words);
}

static int32_t read_long(void)
{
    int32_t value = 0;
    Fread(steps_file, sizeof value, &value);
    return value;
}

static void report(const int16_t *words, int32_t count)
{
    while (count-- > 0)
        results[result_words++] = *words++;
}

static char *line_a_variables(void)
{
    register char *base __asm__("a0");
    __asm__ volatile(".short 0xa000" : "=a"(base) : : "d0", "d1", "d2", "a1", "a2", "cc");
    return base;
}

static void call(void)
{
    read_words(contrl, CONTRL_WORDS);
    read_words(intin, contrl[INTIN_COUNT]);
    read_words(ptsin, 2 * contrl[PTSIN_COUNT]);
    memset(intout, UNWRITTEN, sizeof intout);
    memset(ptsout, UNWRITTEN, sizeof ptsout);
    const void *block[] = {contrl, intin, ptsin, intout, ptsout};
    gem_trap(GEM_VDI, block);
    report(&contrl[HANDLE], 1);
    report(&contrl[INTOUT_COUNT], 1);
    report(intout, contrl[INTOUT_COUNT]);
    report(&contrl[PTSOUT_COUNT], 1);
    report(ptsout, 2 * contrl[PTSOUT_COUNT]);
}

static void perform(int32_t kind)
{
    if (kind == CALL) {
        call();
    } else if (kind == END_OF_SCENE) {
        Fwrite(results_file, sizeof result_words, &result_words);
        Fwrite(results_file, 2 * result_words, results);
        result_words = 0;
    } else {
        int32_t address = read_long();
        int32_t count = read_long();
        if (kind == DUMP)
            report(address == 0 ? Logbase() : (void *)address, count);
        else
            read_words((int16_t *)(kind == POKE ? (char *)address : line_a_variables() + address), count);
    }
}

int main(void)
{
    appl_init();
    Malloc((int32_t)Malloc(-1) - LEFT_FOR_WORKSTATIONS); /* the steps use fixed addresses */
    steps_file = Fopen("STEPS.BIN", FO_READ);
    results_file = Fcreate("RESULTS.BIN", 0);
    for (int32_t kind; (kind = read_long()) != 0;)
        perform(kind);
    Fclose(results_file);
    Fclose(Fcreate("DONE", 0));
    appl_exit();
    return 0;
}
