/*
 * Notes the size of memory, and copies A:\DATA.BIN to COPY.BIN on both drives. Before that it waits for any disk in B
 * that holds REMOVE.ME to be changed, and formats B if A:\SHAPE gives sides, tracks and sectors as three bytes.
 */
#include <gemdos.h>
#include <string.h>
#include <xbios.h>

#include "../../../../guest/bindings/trap.h"
#include "findings.h"

enum { DRIVE_B = 1, SECTOR = 512, FAT_SECTORS = 5, ROOT_SECTORS = 7, MEDIA = 0xF9, FRAMES_BETWEEN_LOOKS = 30 };
enum { FLOPWR = 9, DOUBLE_SIDED_80_TRACKS = 3 };
enum { BOOT_TOTAL_SECTORS = 19, BOOT_SECTORS_PER_TRACK = 24, BOOT_SIDES = 26 };

typedef struct {
    _Alignas(2) uint8_t sides;
    uint8_t tracks, sectors;
} Shape;

static _Alignas(2) uint8_t buffer[16384];

static int32_t phystop(void)
{
    return *(int32_t *)0x42E;
}

static int32_t load(const char *path, int32_t count, void *to)
{
    int32_t handle = Fopen(path, FO_READ);
    if (handle < 0) {
        return handle;
    }
    count = Fread(handle, count, to);
    Fclose(handle);
    return count;
}

static int32_t save(const char *path, int32_t count)
{
    int32_t handle = Fcreate(path, 0);
    if (handle < 0) {
        return handle;
    }
    count = Fwrite(handle, count, buffer);
    Fclose(handle);
    return count;
}

static int16_t write_sector(Shape shape, int logical)
{
    int surface = logical / shape.sectors;
    return XBIOS(FLOPWR, LONG(buffer), LONG(0), DRIVE_B, logical % shape.sectors + 1, surface / shape.sides,
                 surface % shape.sides, 1);
}

static void put_intel_word(int offset, int value)
{
    buffer[offset] = value;
    buffer[offset + 1] = value >> 8;
}

/* Returns the errors, ORed together. */
static int16_t format(Shape shape)
{
    int16_t errors = 0;
    for (int track = 0; track < shape.tracks; track++) {
        for (int side = 0; side < shape.sides; side++) {
            errors |= Flopfmt(buffer, 0, DRIVE_B, shape.sectors, track, side, 1, 0x87654321, (int16_t)0xE5E5);
        }
    }
    for (int logical = 1; logical <= 2 * FAT_SECTORS + ROOT_SECTORS; logical++) {
        memset(buffer, 0, SECTOR);
        if (logical == 1 || logical == 1 + FAT_SECTORS) {
            memset(buffer, 0xFF, 3);
            buffer[0] = MEDIA;
        }
        errors |= write_sector(shape, logical);
    }
    memset(buffer, 0, SECTOR);
    Protobt(buffer, 0x123456, DOUBLE_SIDED_80_TRACKS, 0);
    put_intel_word(BOOT_TOTAL_SECTORS, shape.sides * shape.tracks * shape.sectors);
    put_intel_word(BOOT_SECTORS_PER_TRACK, shape.sectors);
    put_intel_word(BOOT_SIDES, shape.sides);
    return errors | write_sector(shape, 0);
}

int main(void)
{
    findings_start("A:\\FLOPPY.TXT");
    note("phystop %d", Supexec(phystop));
    note("free %d", (int32_t)Malloc(-1));
    while (Fsfirst("B:\\REMOVE.ME", 0) == 0) {
        for (int frame = 0; frame < FRAMES_BETWEEN_LOOKS; frame++) {
            Vsync();
        }
    }
    Shape shape;
    if (load("A:\\SHAPE", 3, &shape) == 3) {
        note("format %d", format(shape));
    }
    int32_t length = load("A:\\DATA.BIN", sizeof buffer, buffer);
    note("A %d", save("A:\\COPY.BIN", length));
    note("B %d", save("B:\\COPY.BIN", length));
    findings_save();
    return 0;
}
