/* An alert, a dialog with a field, a rubber box and the file selector, and then an alert with all their answers. */
#include <aes.h>
#include <string.h>

#include "../../../../guest/bindings/trap.h"

enum { OBJC_DRAW = 42, FORM_DO = 50, GRAF_RUBBERBOX = 70, FSEL_INPUT = 90 };
enum { G_BOX = 20, G_BUTTON = 26, G_FTEXT = 29 };
enum { SELECTABLE = 0x01, DEFAULT = 0x02, EXIT = 0x04, EDITABLE = 0x08, LASTOB = 0x20 };

typedef struct {
    char *text;
    const char *template, *valid;
    int16_t font, unused, justification, colour, unused_too, thickness, text_bytes, template_bytes;
} Field;

typedef struct {
    int16_t next, head, tail, type, flags, state;
    const void *spec;
    int16_t x, y, w, h;
} Item;

static char name[4], path[128] = "A:\\*.*", file[14], answers[80] = "[1][";
static Field field = {name, "Name: ___", "X", 3, 0, 0, 0x1180, 0, 0, 4, 10};
static Item dialog[] = {
    {-1, 1, 2, G_BOX, 0, 0, (void *)0x00021100, 200, 100, 200, 100},
    {2, -1, -1, G_FTEXT, EDITABLE, 0, &field, 16, 16, 72, 16},
    {0, -1, -1, G_BUTTON, SELECTABLE | DEFAULT | EXIT | LASTOB, 0, "Done", 100, 60, 80, 20},
};
static int16_t int_out[7];

static void call(int16_t opcode, const int16_t *int_in, int16_t inputs, const void *first, const void *second)
{
    static int16_t global[15];
    int16_t control[] = {opcode, inputs, opcode == GRAF_RUBBERBOX ? 3 : opcode == FSEL_INPUT ? 2 : 1,
                         (first != NULL) + (second != NULL), 0};
    const void *addr_in[] = {first, second};
    const void *block[] = {control, global, int_in, int_out, addr_in, NULL};
    gem_trap(GEM_AES, block);
}

static void answer(const char *text)
{
    memcpy(answers + strlen(answers), text, strlen(text));
}

int main(void)
{
    appl_init();
    graf_mouse(ARROW);
    answer(form_alert(2, "[2][Which one?][First|Second]") == 2 ? "second " : "first ");

    call(OBJC_DRAW, WORDS(0, 1, 0, 0, 640, 400), dialog, NULL);
    call(FORM_DO, WORDS(1), dialog, NULL);
    answer(name);

    evnt_button(1, LEFT_BUTTON, LEFT_BUTTON);
    call(GRAF_RUBBERBOX, WORDS(20, 40, 1, 1), NULL, NULL);
    answer(int_out[1] > 100 ? " wide " : " narrow ");

    call(FSEL_INPUT, NO_WORDS, path, file);
    answer(file);
    answer("][OK]");
    form_alert(1, answers);
    return appl_exit();
}
