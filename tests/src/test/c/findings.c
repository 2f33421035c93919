#include "findings.h"

#include <gemdos.h>
#include <rect.h>
#include <stdarg.h>

static const char *file;
static char pending[4096];
static int length;

void findings_start(const char *path)
{
    file = path;
    Fclose(Fcreate(path, 0));
}

void findings_save(void)
{
    int16_t handle = Fopen(file, FO_WRITE);
    Fseek(0, handle, SEEK_END);
    Fwrite(handle, length, pending);
    Fclose(handle);
    length = 0;
}

static void put(char character)
{
    if (length == sizeof pending) {
        findings_save();
    }
    pending[length++] = character;
}

static void put_text(const char *text)
{
    while (*text) {
        put(*text++);
    }
}

static void put_digits(unsigned value, unsigned base)
{
    if (value >= base) {
        put_digits(value / base, base);
    }
    put("0123456789abcdef"[value % base]);
}

static void put_decimal(int value)
{
    if (value < 0) {
        put('-');
    }
    put_digits(value < 0 ? -(unsigned)value : (unsigned)value, 10);
}

static void put_rect(Rect rect)
{
    put_decimal(rect.x);
    put(',');
    put_decimal(rect.y);
    put(',');
    put_decimal(rect.w);
    put(',');
    put_decimal(rect.h);
}

void note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format != '%') {
            put(*format);
            continue;
        }
        switch (*++format) {
        case 'd':
            put_decimal(va_arg(arguments, int));
            break;
        case 'x':
            put_digits(va_arg(arguments, unsigned), 16);
            break;
        case 's':
            put_text(va_arg(arguments, const char *));
            break;
        case 'r':
            put_rect(va_arg(arguments, Rect));
            break;
        }
    }
    va_end(arguments);
    put('\n');
}
