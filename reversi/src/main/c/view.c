#include "view.h"

#include <aes.h>
#include <vdi.h>

typedef struct {
    int16_t x, y;
} Size;

/* Places count from the work area's corner. */
struct Layout {
    Size work_area;
    Point board;
    Size cell;
    Point badge;        /* the centre of the disc above the player's score */
    Point score;        /* the start of that score's baseline */
    int16_t score_step; /* from those two down to the computer's */
    int16_t text_height;
};

/* Measured from the 1986 accessory's screens, so that the same clicks play both. */
static const Layout LOW = {{98, 88}, {3, 3}, {10, 10}, {91, 20}, {86, 37}, 30, 4};
static const Layout MEDIUM = {{198, 88}, {6, 3}, {20, 10}, {186, 20}, {178, 37}, 30, 6};
static const Layout HIGH = {{198, 172}, {6, 6}, {20, 20}, {186, 40}, {178, 60}, 60, 6};

enum { BADGE_RIM = 3, DESCENT_ROWS = 2, GREY_PATTERN = 4, SOLID_PATTERN = 8 };

/* The screen's size decides, not Getrez: that also suits screens that the ST never had. */
static const Layout *layout_for(Workstation screen)
{
    if (screen.width < 640) {
        return &LOW;
    }
    return screen.height < 400 ? &MEDIUM : &HIGH;
}

bool view_open(View *view)
{
    Workstation screen = v_opnvwk(graf_handle());
    if (screen.handle == 0) {
        return false;
    }
    *view = (View){.vdi = screen.handle, .layout = layout_for(screen), .has_colour = screen.colours > RED};
    vsf_interior(view->vdi, FIS_PATTERN);
    vsf_style(view->vdi, SOLID_PATTERN);
    vst_height(view->vdi, view->layout->text_height);
    vst_color(view->vdi, WHITE);
    return true;
}

void view_close(const View *view)
{
    v_clsvwk(view->vdi);
}

Rect view_area(const View *view)
{
    return (Rect){view->origin.x, view->origin.y, view->layout->work_area.x, view->layout->work_area.y};
}

static Point on_screen(const View *view, Point place, int down)
{
    return (Point){view->origin.x + place.x, view->origin.y + place.y + down};
}

static Rect board_area(const View *view)
{
    Point corner = on_screen(view, view->layout->board, 0);
    return (Rect){corner.x, corner.y, BOARD_SIZE * view->layout->cell.x, BOARD_SIZE * view->layout->cell.y};
}

Square view_square_at(const View *view, Point point)
{
    Rect board = board_area(view);
    if (!rect_contains(board, point)) {
        return NO_SQUARE;
    }
    return SQUARE((point.x - board.x) / view->layout->cell.x, (point.y - board.y) / view->layout->cell.y);
}

static void fill(const View *view, Rect area, int16_t colour)
{
    vsf_color(view->vdi, colour);
    v_bar(view->vdi, area);
}

static void draw_line(const View *view, Point from, Point to)
{
    v_pline(view->vdi, 2, (const Point[]){from, to});
}

static void draw_empty_board(const View *view)
{
    Rect board = board_area(view);
    Rect with_last_lines = {board.x, board.y, board.w + 1, board.h + 1};
    if (view->has_colour) {
        fill(view, with_last_lines, RED);
    } else {
        vsf_style(view->vdi, GREY_PATTERN);
        fill(view, with_last_lines, BLACK);
        vsf_style(view->vdi, SOLID_PATTERN);
    }
    for (int i = 0; i <= BOARD_SIZE; i++) {
        int x = board.x + i * view->layout->cell.x;
        int y = board.y + i * view->layout->cell.y;
        draw_line(view, (Point){x, board.y}, (Point){x, board.y + board.h});
        draw_line(view, (Point){board.x, y}, (Point){board.x + board.w, y});
    }
}

static void draw_disc(const View *view, Point centre, Cell side, int rim)
{
    Size cell = view->layout->cell;
    vsf_color(view->vdi, side == PLAYER ? BLACK : WHITE);
    v_ellipse(view->vdi, centre, cell.x / 2 - 1 + rim, cell.y / 2 - 1 + rim);
}

static void draw_square(const View *view, Rect clip, Square square, Cell side)
{
    Rect board = board_area(view);
    Size cell = view->layout->cell;
    Rect area = {board.x + COLUMN_OF(square) * cell.x, board.y + ROW_OF(square) * cell.y, cell.x, cell.y};
    /* An ellipse is slow even when it is clipped away. */
    if (!rect_is_empty(rect_intersection(area, clip))) {
        draw_disc(view, (Point){area.x + cell.x / 2, area.y + cell.y / 2}, side, 0);
    }
}

static void draw_badges(const View *view)
{
    Point player = on_screen(view, view->layout->badge, 0);
    Point computer = on_screen(view, view->layout->badge, view->layout->score_step);
    /* The player's black disc shows against the black panel by a white rim. */
    draw_disc(view, player, COMPUTER, BADGE_RIM);
    draw_disc(view, player, PLAYER, 0);
    draw_disc(view, computer, COMPUTER, BADGE_RIM);
}

static void draw_score(const View *view, int down, int score)
{
    const Layout *layout = view->layout;
    Point baseline = on_screen(view, layout->score, down);
    Rect cells = {baseline.x, baseline.y - layout->text_height, layout->work_area.x - layout->score.x,
                  layout->text_height + DESCENT_ROWS};
    _Alignas(2) char digits[] = {'0' + score / 10, '0' + score % 10, '\0'};
    fill(view, cells, BLACK);
    vswr_mode(view->vdi, MD_TRANS);
    v_gtext(view->vdi, baseline, digits);
    vswr_mode(view->vdi, MD_REPLACE);
}

static void draw_scores(const View *view, const Board *board)
{
    draw_score(view, 0, board->counts[PLAYER]);
    draw_score(view, view->layout->score_step, board->counts[COMPUTER]);
}

void view_draw_all(const View *view, Rect clip, const Board *board)
{
    vs_clip(view->vdi, clip);
    fill(view, view_area(view), BLACK);
    draw_empty_board(view);
    FOR_EACH_SQUARE(square) {
        Cell cell = board->cells[square];
        if (cell == PLAYER || cell == COMPUTER) {
            draw_square(view, clip, square, cell);
        }
    }
    draw_badges(view);
    draw_scores(view, board);
}

void view_draw_move(const View *view, Rect clip, const Board *board, const Move *move)
{
    vs_clip(view->vdi, clip);
    draw_square(view, clip, move->square, move->side);
    for (int i = 0; i < move->flip_count; i++) {
        draw_square(view, clip, move->flips[i], move->side);
    }
    draw_scores(view, board);
}
