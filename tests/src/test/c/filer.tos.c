/*
 * Works on files as a list of jobs says, and prints each result. The list is the file that the command line names, or
 * JOBS.TXT. A line is a letter and up to two words:
 *   w FILE TEXT  write    p FILE  print    d FILE    delete    r FROM TO  rename    f FILE  write until full
 *   m FOLDER     make     l MASK  list     e FOLDER  empty     b          spoil drive A's boot sector
 *   z            pause for a second        k         wait for a key
 */
#include <bios.h>
#include <gemdos.h>
#include <string.h>
#include <xbios.h>

static char jobs[16000];
static _Alignas(2) char buffer[32768];

static void print_number(int32_t number)
{
    if (number < 0) {
        Cconout('-');
        number = -number;
    }
    if (number > 9)
        print_number(number / 10);
    Cconout('0' + number % 10);
}

static char *append(char *end, const char *text)
{
    while (*text)
        *end++ = *text++;
    *end = 0;
    return end;
}

/* As the desktop does: all that a folder holds, and then the folder. */
static int32_t empty(char *path, char *end)
{
    Dta found;
    append(end, "\\*.*");
    Fsetdta(&found);
    for (int32_t error = Fsfirst(path, FA_DIR); !error; Fsetdta(&found), error = Fsnext()) {
        char *name_end = append(end + 1, found.d_fname);
        if (!(found.d_attrib & FA_DIR))
            Fdelete(path);
        else if (found.d_fname[0] != '.')
            empty(path, name_end);
    }
    *end = 0;
    return Ddelete(path);
}

static int32_t list(const char *mask)
{
    Dta found;
    int32_t count = 0;
    Fsetdta(&found);
    for (int32_t error = Fsfirst(mask, FA_DIR); !error; error = Fsnext(), count++) {
        Cconws(found.d_fname);
        Cconout('@');
        print_number(1980 + (found.d_date >> 9));
        Cconout(' ');
    }
    return count;
}

static void pause(void)
{
    for (int16_t frame = 0; frame < 71; frame++)
        Vsync();
}

static int32_t on_file(char job, const char *name, const char *text)
{
    int32_t handle = job == 'p' ? Fopen(name, FO_READ) : Fcreate(name, 0);
    if (handle < 0)
        return handle;
    int32_t count = 0;
    if (job == 'p') {
        count = Fread(handle, 80, buffer);
        buffer[count < 0 ? 0 : count] = 0;
        Cconws(buffer);
        Cconout(' ');
    } else if (job == 'w') {
        count = Fwrite(handle, strlen(text), text);
    } else {
        for (int32_t written; (written = Fwrite(handle, sizeof buffer, buffer)) > 0;)
            count += written;
    }
    Fclose(handle);
    return count;
}

static int32_t run(char job, const char *first, const char *second)
{
    switch (job) {
    case 'd':
        return Fdelete(first);
    case 'r':
        return Frename(first, second);
    case 'm':
        return Dcreate(first);
    case 'l':
        return list(first);
    case 'e':
        return empty(buffer, append(buffer, first));
    case 'b':
        Rwabs(0, buffer, 1, 0, 0);
        buffer[100]++;
        return Rwabs(1, buffer, 1, 0, 0);
    case 'z':
        pause();
        return 0;
    case 'k':
        return Cnecin() & 0xFF;
    default:
        return on_file(job, first, second);
    }
}

/* Ends the word at `*next`, and moves on to the following one of that line. */
static char *take_word(char **next)
{
    char *word = *next;
    while (**next > ' ')
        ++*next;
    if (**next)
        *(*next)++ = 0;
    return word;
}

int main(void)
{
    char *argument = basepage->p_cmdlin + 1;
    int32_t handle = Fopen(basepage->p_cmdlin[0] ? take_word(&argument) : "JOBS.TXT", FO_READ);
    if (handle < 0)
        return 1;
    Fread(handle, sizeof jobs - 1, jobs);
    Fclose(handle);
    for (char *line = jobs, *next; *line; line = next) {
        for (next = line; *next && *next != '\n'; next++) {
        }
        if (*next)
            *next++ = 0;
        char job = *take_word(&line);
        char *first = take_word(&line);
        print_number(run(job, first, take_word(&line)));
        Cconws("\r\n");
    }
    return 0;
}
