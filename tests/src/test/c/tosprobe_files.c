#include <gemdos.h>
#include <string.h>

#include "findings.h"
#include "tosprobe.h"

/* More than two clusters, and not a whole number of sectors. */
enum { BIG_BYTES = 2500 };

static void show_read(int16_t file, int count)
{
    static char text[32];
    memset(text, 0, sizeof text);
    int32_t result = Fread(file, count, text);
    note("Fread(file, %d) = %d \"%s\"", count, result, text);
}

static int free_clusters(void)
{
    DiskInfo disk;
    Dfree(&disk, 0);
    return disk.b_free;
}

static void probe_big_file(void)
{
    static char written[BIG_BYTES], read[BIG_BYTES];
    for (int i = 0; i < BIG_BYTES; i++) {
        written[i] = i % 251;
    }
    int free_before = free_clusters();
    int16_t file = Fcreate("BIG.DAT", 0);
    SHOW(Fwrite(file, BIG_BYTES, written));
    Fclose(file);
    SHOW(free_before - free_clusters());
    file = Fopen("BIG.DAT", FO_READ);
    SHOW(Fread(file, 1001, read));
    SHOW(Fread(file, BIG_BYTES, read + 1001));
    SHOW(memcmp(written, read, BIG_BYTES));
    Fclose(file);
}

void probe_reading_and_writing(void)
{
    int16_t file, second;
    SHOW(file = Fcreate("one.txt", 0));
    SHOW(Fwrite(file, 12, "Hello, world"));
    SHOW(Fclose(file));
    SHOW(Fclose(file));

    SHOW(file = Fopen("ONE.TXT", FO_RW));
    show_read(file, 5);
    SHOW(Fseek(2, file, SEEK_CUR));
    SHOW(Fwrite(file, 8, "Atari ST"));
    SHOW(Fseek(-2, file, SEEK_END));
    show_read(file, 10);
    show_read(file, 10);
    SHOW(Fseek(16, file, SEEK_SET));
    SHOW(Fseek(-1, file, SEEK_SET));
    SHOW(Fseek(0, file, 3));
    SHOW(Fseek(0, file, SEEK_SET));
    show_read(file, 20);
    SHOW(second = Fcreate("TWO.TXT", 0));
    SHOW(Fwrite(second, 3, "old"));
    Fclose(second);
    Fclose(file);

    SHOW(file = Fcreate("TWO.TXT", 0));
    SHOW(Fseek(0, file, SEEK_END));
    Fclose(file);
    probe_big_file();

    SHOW(Fopen("MISSING.TXT", FO_READ));
    SHOW(Fopen("MISSING\\ONE.TXT", FO_READ));
    SHOW(Fcreate("MISSING\\ONE.TXT", 0));
    SHOW(Fopen("P:\\ONE.TXT", FO_READ));
    show_read(40, 1);
    SHOW(Fwrite(40, 1, "x"));
    SHOW(Fseek(0, 40, SEEK_SET));
}

void probe_attributes(void)
{
    DosTime stamp = {.time = 0x6000, .date = 0x0d41};
    int16_t file = Fopen("ONE.TXT", FO_READ);
    Fdatime(&stamp, file, FILE_SET);
    Fclose(file);
    stamp = (DosTime){0, 0};
    file = Fopen("ONE.TXT", FO_READ);
    Fdatime(&stamp, file, FILE_INQUIRE);
    Fclose(file);
    note("Fdatime after setting $6000 $d41 = $%x $%x", stamp.time, stamp.date);

    SHOW(Fattrib("ONE.TXT", FILE_INQUIRE, 0));
    SHOW(Fattrib("ONE.TXT", FILE_SET, FA_READONLY));
    SHOW(Fattrib("ONE.TXT", FILE_INQUIRE, 0));
    SHOW(Fopen("ONE.TXT", FO_WRITE));
    SHOW(Fcreate("ONE.TXT", 0));
    SHOW(Fdelete("ONE.TXT"));
    SHOW(Fattrib("ONE.TXT", FILE_SET, 0));
    SHOW(Fattrib("TWO.TXT", FILE_SET, FA_HIDDEN));
    SHOW(Fattrib("MISSING.TXT", FILE_INQUIRE, 0));
}

static void show_path(void)
{
    static char path[128];
    int32_t result = Dgetpath(path, 0);
    note("Dgetpath = %d \"%s\"", result, path);
}

void probe_folders(void)
{
    show_path();
    SHOW(Dcreate("SUB"));
    SHOW(Dcreate("SUB"));
    SHOW(Dcreate("MISSING\\SUB"));
    SHOW(Dcreate("sub\\deep"));
    SHOW(Dsetpath("SUB\\DEEP"));
    show_path();
    SHOW(Fclose(Fopen("..\\..\\ONE.TXT", FO_READ)));
    SHOW(Dsetpath(".."));
    show_path();
    SHOW(Dsetpath("MISSING"));
    show_path();
    SHOW(Dsetpath("\\"));
    show_path();
    SHOW(Dsetpath("A:\\WORK\\"));
    show_path();
    SHOW(Fopen("SUB", FO_READ));
    SHOW(Ddelete("SUB"));
    SHOW(Ddelete("SUB\\DEEP"));
    SHOW(Ddelete("SUB\\DEEP"));

    DiskInfo disk;
    SHOW(Dfree(&disk, 1));
    SHOW(disk.b_secsiz);
    SHOW(disk.b_clsiz);
}

static Dta dta;

static void show_search(const char *pattern, int16_t attributes)
{
    note("search \"%s\" $%x", pattern, attributes);
    int32_t result = Fsfirst(pattern, attributes);
    for (; result == 0; result = Fsnext()) {
        note("  %s $%x %d", dta.d_fname, dta.d_attrib, dta.d_length);
    }
    note("  ends with %d", result);
}

void probe_searching(void)
{
    SHOW((char *)Fgetdta() - (char *)basepage);
    Fsetdta(&dta);
    SHOW(Fgetdta() == &dta);
    show_search("*.*", 0);
    show_search("*.*", FA_HIDDEN | FA_DIR);
    show_search("*.txt", FA_HIDDEN);
    show_search("?I?.D*", 0);
    show_search("*", FA_DIR);
    show_search("A:\\WORK\\SUB\\*.*", FA_DIR);
    show_search("*.PRG", 0);
    show_search("MISSING\\*.*", 0);
}

void probe_renaming_and_deleting(void)
{
    SHOW(Frename("ONE.TXT", "FIRST.TXT"));
    SHOW(Frename("ONE.TXT", "OTHER.TXT"));
    SHOW(Frename("FIRST.TXT", "BIG.DAT"));
    SHOW(Frename("FIRST.TXT", "MISSING\\FIRST.TXT"));
    SHOW(Frename("FIRST.TXT", "\\MOVED.TXT"));
    show_search("\\MOVED.*", 0);
    SHOW(Fdelete("\\MOVED.TXT"));
    SHOW(Fdelete("\\MOVED.TXT"));
    SHOW(Fdelete("SUB"));
    SHOW(Ddelete("SUB"));
    int free_before = free_clusters();
    SHOW(Fdelete("BIG.DAT"));
    SHOW(free_clusters() - free_before);
    show_search("*.*", FA_HIDDEN | FA_DIR);
}
