/*
 * Run by TOSPROBE.PRG. Writes its first environment string to CHILD.TXT in the folder that it inherits, and exits with
 * the number on its command line. It leaves its file, a block of memory and its current folder for GEMDOS to put right.
 */
#include <gemdos.h>
#include <string.h>

int main(void)
{
    Fwrite(Fcreate("CHILD.TXT", 0), strlen(basepage->p_env), basepage->p_env);
    Malloc(10000);
    Dsetpath("\\");
    int status = 0;
    for (int i = 1; i <= basepage->p_cmdlin[0]; i++) {
        status = status * 10 + basepage->p_cmdlin[i] - '0';
    }
    return status;
}
