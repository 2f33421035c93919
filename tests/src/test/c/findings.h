/* How a guest test reports: lines of text in a file, with no addresses or times, so that systems can be compared. */
#pragma once

/* Creates the file, or empties it. */
void findings_start(const char *path);

/* Adds a line. The format knows %d, %x, %s and %r (a Rect, as x,y,w,h). */
void note(const char *format, ...);

/* Appends the lines so far to the file. Until then they touch neither the disk nor a handle. */
void findings_save(void);

/* Notes an expression with its value. */
#define SHOW(expression) note("%s = %d", #expression, (int)(expression))
