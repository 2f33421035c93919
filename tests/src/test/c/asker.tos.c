/* Scrolls the console, asks for a name and greets it, and ends in another resolution after one more key. */
#include <gemdos.h>
#include <xbios.h>

int main(void)
{
    static char line[32] = {20};
    for (char letter = 'A'; letter <= 'Z'; letter++) {
        Cconws("Line ");
        Cconout(letter);
        Cconws("\r\n");
    }
    Cconws("Name? ");
    Cconrs(line);
    line[2 + line[1]] = 0;
    Cconws("\nHello, ");
    Cconws(line + 2);
    Cnecin();
    Setscreen((void *)-1, (void *)-1, ST_LOW);
    return 0;
}
