#include <vdi.h>

#include "trap.h"

#define CORNERS(rect) WORDS((rect).x, (rect).y, (rect).x + (rect).w - 1, (rect).y + (rect).h - 1)

enum { MAX_TEXT = 128, RASTER_COORDINATES = 2 };

static struct {
    int16_t opcode, points_in, points_out, ints_in, ints_out, sub_opcode, handle, extra[5];
} contrl;
static int16_t intout[45];
static int16_t ptsout[12];

static void vdi(int16_t opcode, int16_t sub_opcode, int16_t handle, const int16_t *ptsin, int16_t coordinates,
                const int16_t *intin, int16_t ints)
{
    contrl.opcode = opcode;
    contrl.sub_opcode = sub_opcode;
    contrl.handle = handle;
    contrl.points_in = coordinates / 2;
    contrl.ints_in = ints;
    const void *block[] = {&contrl, intin, ptsin, intout, ptsout};
    gem_trap(GEM_VDI, block);
}

static void set_attribute(int16_t opcode, int16_t handle, int16_t value)
{
    vdi(opcode, 0, handle, NO_WORDS, WORDS(value));
}

Workstation v_opnvwk(int16_t physical_handle)
{
    vdi(100, 0, physical_handle, NO_WORDS, WORDS(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, RASTER_COORDINATES));
    return (Workstation){contrl.handle, intout[0] + 1, intout[1] + 1, intout[13]};
}

void v_clsvwk(int16_t handle)
{
    vdi(101, 0, handle, NO_WORDS, NO_WORDS);
}

void vs_clip(int16_t handle, Rect area)
{
    vdi(129, 0, handle, CORNERS(area), WORDS(true));
}

void v_pline(int16_t handle, int16_t count, const Point *points)
{
    vdi(6, 0, handle, &points->x, 2 * count, NO_WORDS);
}

void vr_recfl(int16_t handle, Rect area)
{
    vdi(114, 0, handle, CORNERS(area), NO_WORDS);
}

void v_bar(int16_t handle, Rect area)
{
    vdi(11, 1, handle, CORNERS(area), NO_WORDS);
}

void v_ellipse(int16_t handle, Point centre, int16_t x_radius, int16_t y_radius)
{
    vdi(11, 5, handle, WORDS(centre.x, centre.y, x_radius, y_radius), NO_WORDS);
}

void v_gtext(int16_t handle, Point baseline, const char *text)
{
    int16_t characters[MAX_TEXT];
    int count = 0;
    for (; count < MAX_TEXT && text[count]; count++) {
        characters[count] = (uint8_t)text[count];
    }
    vdi(8, 0, handle, WORDS(baseline.x, baseline.y), characters, count);
}

void vst_height(int16_t handle, int16_t height)
{
    vdi(12, 0, handle, WORDS(0, height), NO_WORDS);
}

void vswr_mode(int16_t handle, int16_t mode)
{
    set_attribute(32, handle, mode);
}

void vsl_color(int16_t handle, int16_t colour)
{
    set_attribute(17, handle, colour);
}

void vsf_interior(int16_t handle, int16_t interior)
{
    set_attribute(23, handle, interior);
}

void vsf_style(int16_t handle, int16_t style)
{
    set_attribute(24, handle, style);
}

void vsf_color(int16_t handle, int16_t colour)
{
    set_attribute(25, handle, colour);
}

void vsf_perimeter(int16_t handle, bool visible)
{
    set_attribute(104, handle, visible);
}

void vst_color(int16_t handle, int16_t colour)
{
    set_attribute(22, handle, colour);
}
