#include <gemdos.h>

#include "trap.h"

int32_t Cconin(void)
{
    return GEMDOS(0x01);
}

void Cconout(int16_t character)
{
    GEMDOS(0x02, character);
}

int32_t Cnecin(void)
{
    return GEMDOS(0x08);
}

void Cconws(const char *text)
{
    GEMDOS(0x09, LONG(text));
}

int16_t Cconis(void)
{
    return GEMDOS(0x0b);
}

int32_t Dsetdrv(int16_t drive)
{
    return GEMDOS(0x0e, drive);
}

int16_t Dgetdrv(void)
{
    return GEMDOS(0x19);
}

int32_t Dfree(DiskInfo *info, int16_t drive)
{
    return GEMDOS(0x36, LONG(info), drive);
}

int32_t Dcreate(const char *path)
{
    return GEMDOS(0x39, LONG(path));
}

int32_t Ddelete(const char *path)
{
    return GEMDOS(0x3a, LONG(path));
}

int32_t Dsetpath(const char *path)
{
    return GEMDOS(0x3b, LONG(path));
}

int32_t Dgetpath(char *path, int16_t drive)
{
    return GEMDOS(0x47, LONG(path), drive);
}

void Fsetdta(Dta *dta)
{
    GEMDOS(0x1a, LONG(dta));
}

Dta *Fgetdta(void)
{
    return (Dta *)GEMDOS(0x2f);
}

int32_t Fcreate(const char *path, int16_t attributes)
{
    return GEMDOS(0x3c, LONG(path), attributes);
}

int32_t Fopen(const char *path, int16_t mode)
{
    return GEMDOS(0x3d, LONG(path), mode);
}

int32_t Fclose(int16_t handle)
{
    return GEMDOS(0x3e, handle);
}

int32_t Fread(int16_t handle, int32_t count, void *buffer)
{
    return GEMDOS(0x3f, handle, LONG(count), LONG(buffer));
}

int32_t Fwrite(int16_t handle, int32_t count, const void *buffer)
{
    return GEMDOS(0x40, handle, LONG(count), LONG(buffer));
}

int32_t Fdelete(const char *path)
{
    return GEMDOS(0x41, LONG(path));
}

int32_t Fseek(int32_t offset, int16_t handle, int16_t origin)
{
    return GEMDOS(0x42, LONG(offset), handle, origin);
}

int32_t Fattrib(const char *path, int16_t action, int16_t attributes)
{
    return GEMDOS(0x43, LONG(path), action, attributes);
}

int32_t Fdup(int16_t standard_handle)
{
    return GEMDOS(0x45, standard_handle);
}

int32_t Fforce(int16_t standard_handle, int16_t handle)
{
    return GEMDOS(0x46, standard_handle, handle);
}

int32_t Fsfirst(const char *pattern, int16_t attributes)
{
    return GEMDOS(0x4e, LONG(pattern), attributes);
}

int32_t Fsnext(void)
{
    return GEMDOS(0x4f);
}

int32_t Frename(const char *from, const char *to)
{
    return GEMDOS(0x56, 0, LONG(from), LONG(to));
}

int32_t Fdatime(DosTime *stamp, int16_t handle, int16_t action)
{
    return GEMDOS(0x57, LONG(stamp), handle, action);
}

void *Malloc(int32_t bytes)
{
    return (void *)GEMDOS(0x48, LONG(bytes));
}

int32_t Mfree(void *block)
{
    return GEMDOS(0x49, LONG(block));
}

int32_t Mshrink(void *block, int32_t bytes)
{
    return GEMDOS(0x4a, 0, LONG(block), LONG(bytes));
}

int32_t Super(int32_t stack)
{
    return GEMDOS(0x20, LONG(stack));
}

uint16_t Sversion(void)
{
    return GEMDOS(0x30);
}

int32_t Pexec(int16_t mode, const char *path, const void *command_line, const char *environment)
{
    return GEMDOS(0x4b, mode, LONG(path), LONG(command_line), LONG(environment));
}

_Noreturn void Pterm(int16_t status)
{
    GEMDOS(0x4c, status);
    __builtin_unreachable();
}

uint16_t Tgetdate(void)
{
    return GEMDOS(0x2a);
}

uint16_t Tgettime(void)
{
    return GEMDOS(0x2c);
}

int32_t Crawio(int16_t character)
{
    return GEMDOS(0x06, character);
}

int32_t Crawcin(void)
{
    return GEMDOS(0x07);
}

void Cconrs(char *line)
{
    GEMDOS(0x0a, LONG(line));
}

int16_t Cconos(void)
{
    return GEMDOS(0x10);
}

int16_t Cauxis(void)
{
    return GEMDOS(0x12);
}

int16_t Cauxos(void)
{
    return GEMDOS(0x13);
}

void Ptermres(int32_t kept_bytes, int16_t status)
{
    GEMDOS(0x31, LONG(kept_bytes), status);
}
