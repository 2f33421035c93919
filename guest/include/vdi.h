/* The VDI. Names are the manual's; coordinates travel as a Point or a Rect. */
#pragma once

#include <rect.h>

enum { WHITE, BLACK, RED, GREEN, BLUE, CYAN, YELLOW, MAGENTA };
enum { MD_REPLACE = 1, MD_TRANS, MD_XOR, MD_ERASE };
enum { FIS_HOLLOW, FIS_SOLID, FIS_PATTERN, FIS_HATCH, FIS_USER };

typedef struct {
    int16_t handle; /* 0 if none could be opened */
    int16_t width, height, colours;
} Workstation;

/* Opens with the default attributes and raster coordinates. */
Workstation v_opnvwk(int16_t physical_handle);
void v_clsvwk(int16_t handle);
void vs_clip(int16_t handle, Rect area);
void vswr_mode(int16_t handle, int16_t mode);

void vsl_color(int16_t handle, int16_t colour);
void v_pline(int16_t handle, int16_t count, const Point *points);

void vsf_interior(int16_t handle, int16_t interior);
void vsf_style(int16_t handle, int16_t style);
void vsf_color(int16_t handle, int16_t colour);
void vsf_perimeter(int16_t handle, bool visible);
void vr_recfl(int16_t handle, Rect area);
void v_bar(int16_t handle, Rect area);
void v_ellipse(int16_t handle, Point centre, int16_t x_radius, int16_t y_radius);

void vst_color(int16_t handle, int16_t colour);
void vst_height(int16_t handle, int16_t height);
/* Draws at most 128 characters. */
void v_gtext(int16_t handle, Point baseline, const char *text);
