/* GEMDOS (trap #1). A negative result is an error code. */
#pragma once

#include <stdint.h>

typedef struct Basepage {
    char *p_lowtpa, *p_hitpa;
    char *p_tbase;
    int32_t p_tlen;
    char *p_dbase;
    int32_t p_dlen;
    char *p_bbase;
    int32_t p_blen;
    struct Dta *p_dta;
    struct Basepage *p_parent;
    int32_t p_reserved;
    char *p_env;
    char p_undefined[80];
    char p_cmdlin[128]; /* a length byte, then the text */
} Basepage;

typedef struct Dta {
    char d_reserved[21];
    uint8_t d_attrib;
    uint16_t d_time, d_date;
    int32_t d_length;
    char d_fname[14];
} Dta;

typedef struct {
    int32_t b_free, b_total, b_secsiz, b_clsiz;
} DiskInfo;

typedef struct {
    uint16_t time, date;
} DosTime;

enum { FA_READONLY = 0x01, FA_HIDDEN = 0x02, FA_SYSTEM = 0x04, FA_VOLUME = 0x08, FA_DIR = 0x10, FA_ARCHIVE = 0x20 };
enum { FO_READ, FO_WRITE, FO_RW };
enum { SEEK_SET, SEEK_CUR, SEEK_END };
enum { FILE_INQUIRE, FILE_SET }; /* for Fattrib and Fdatime */
enum { PE_LOADGO = 0, PE_LOAD = 3, PE_GO = 4, PE_BASEPAGE = 5 };
enum { SUP_SET, SUP_INQUIRE };

/* This program's own, set by the start-up code. */
extern Basepage *basepage;

int32_t Cconin(void);
void Cconout(int16_t character);
int32_t Cnecin(void);
void Cconws(const char *text);
int16_t Cconis(void);
int32_t Crawio(int16_t character);
int32_t Crawcin(void);
void Cconrs(char *line);
int16_t Cconos(void);
int16_t Cauxis(void);
int16_t Cauxos(void);

int32_t Dsetdrv(int16_t drive);
int16_t Dgetdrv(void);
int32_t Dfree(DiskInfo *info, int16_t drive);
int32_t Dcreate(const char *path);
int32_t Ddelete(const char *path);
int32_t Dsetpath(const char *path);
int32_t Dgetpath(char *path, int16_t drive);

void Fsetdta(Dta *dta);
Dta *Fgetdta(void);
int32_t Fcreate(const char *path, int16_t attributes);
int32_t Fopen(const char *path, int16_t mode);
int32_t Fclose(int16_t handle);
int32_t Fread(int16_t handle, int32_t count, void *buffer);
int32_t Fwrite(int16_t handle, int32_t count, const void *buffer);
int32_t Fdelete(const char *path);
int32_t Fseek(int32_t offset, int16_t handle, int16_t origin);
int32_t Fattrib(const char *path, int16_t action, int16_t attributes);
int32_t Fdup(int16_t standard_handle);
int32_t Fforce(int16_t standard_handle, int16_t handle);
int32_t Fsfirst(const char *pattern, int16_t attributes);
int32_t Fsnext(void);
int32_t Frename(const char *from, const char *to);
int32_t Fdatime(DosTime *stamp, int16_t handle, int16_t action);

void *Malloc(int32_t bytes);
int32_t Mfree(void *block);
int32_t Mshrink(void *block, int32_t bytes);

int32_t Super(int32_t stack);
uint16_t Sversion(void);
int32_t Pexec(int16_t mode, const char *path, const void *command_line, const char *environment);
_Noreturn void Pterm(int16_t status);
void Ptermres(int32_t kept_bytes, int16_t status);

uint16_t Tgetdate(void);
uint16_t Tgettime(void);
