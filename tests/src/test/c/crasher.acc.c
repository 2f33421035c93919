/* Four Desk entries, each of which crashes the accessory in its own way. */
#include <aes.h>

static void bus_error(void)
{
    /* The first 2 KB belong to supervisor mode. */
    __asm__ volatile("tst.w 0" : : : "cc");
}

static void address_error(void)
{
    static int16_t words[2];
    __asm__ volatile("tst.w 1(%0)" : : "a"(words) : "cc");
}

static void illegal_instruction(void)
{
    __asm__ volatile("illegal");
}

/* EmuTOS's default handler for this exception just returns, so there the accessory lives on. */
static void division_by_zero(void)
{
    __asm__ volatile("divu.w #0,%%d0" : : : "d0", "cc");
}

static struct {
    const char *label;
    void (*crash)(void);
    int16_t menu_id;
} entries[] = {
    {.label = "  Bus error", .crash = bus_error},
    {.label = "  Address error", .crash = address_error},
    {.label = "  Illegal", .crash = illegal_instruction},
    {.label = "  Divide by zero", .crash = division_by_zero},
};

enum { ENTRY_COUNT = sizeof entries / sizeof entries[0] };

int main(void)
{
    int16_t id = appl_init();
    for (int i = 0; i < ENTRY_COUNT; i++) {
        entries[i].menu_id = menu_register(id, entries[i].label);
    }
    for (;;) {
        Message message;
        evnt_mesag(&message);
        for (int i = 0; i < ENTRY_COUNT; i++) {
            if (message.type == AC_OPEN && message.menu_id == entries[i].menu_id) {
                entries[i].crash();
            }
        }
    }
}
