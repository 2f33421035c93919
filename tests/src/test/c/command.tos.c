/* Small commands for `facet exec`, chosen by the first letter of the command line. */
#include <bios.h>
#include <gemdos.h>
#include <string.h>

enum { STDIN, STDOUT, STDERR, CONSOLE = 2, CONTROL_Z = 0x1a };

int32_t nf_id(const char *name);
int32_t nf_call(int32_t id, ...);
__asm__(".text\nnf_id: .word 0x7300\nrts\nnf_call: .word 0x7301\nrts");

static char buffer[256];

static void say(const char *text)
{
    Cconws(text);
    Cconws("\r\n");
}

static int show_arguments(void)
{
    say(basepage->p_cmdlin[0] == 127 ? "(ARGV)" : basepage->p_cmdlin + 1);
    for (const char *text = basepage->p_env; *text; text += strlen(text) + 1)
        say(text);
    return 0;
}

static int copy(int16_t to)
{
    for (int32_t count; (count = Fread(STDIN, sizeof buffer, buffer)) > 0;)
        Fwrite(to, count, buffer);
    return 0;
}

static int quote_lines(void)
{
    for (buffer[0] = 80; Cconrs(buffer), buffer[2] != CONTROL_Z; Cconws(">\r\n")) {
        Cconws("<");
        Fwrite(STDOUT, buffer[1], buffer + 2);
    }
    return 0;
}

/* Shows each key's scancode as a character from '0' on, and then its own. */
static int poll_bios(void)
{
    for (;;) {
        while (!Bconstat(CONSOLE))
            continue;
        int32_t key = Bconin(CONSOLE);
        if ((char)key == CONTROL_Z)
            return 0;
        Bconout(CONSOLE, '0' + (key >> 16 & 0xff));
        Bconout(CONSOLE, (char)key);
    }
}

static int use_native_features(long status)
{
    nf_call(nf_id("NF_NAME"), buffer, 4);
    nf_call(nf_id("NF_STDERR"), buffer);
    if (nf_call(nf_id("NF_VERSION")) == 0x10000 && !nf_id("NF_NONE"))
        nf_call(nf_id("NF_STDERR"), " 1.0\n");
    nf_call(nf_id("NF_EXIT"), status);
    say("after the exit");
    return 0;
}

int main(void)
{
    const char *tail = basepage->p_cmdlin + 1;
    switch (tail[0]) {
    case 'a':
        return show_arguments();
    case 'b':
        return poll_bios();
    case 'c':
        return copy(STDOUT);
    case 'e':
        return copy(STDERR);
    case 'f':
        /* Leaves the file open, and crashes. */
        copy(Fcreate(tail + 2, 0));
        __asm__("illegal");
        return 0;
    case 'k':
        for (;;)
            Cconin();
    case 'l':
        return quote_lines();
    case 'n':
        return use_native_features(42);
    case 'p':
        return 1 + Pexec(PE_LOADGO, tail + 2, "\0013", 0);
    case 's':
        for (;;)
            continue;
    case 'z':
        return use_native_features(0);
    default:
        return tail[0] - '0';
    }
}
