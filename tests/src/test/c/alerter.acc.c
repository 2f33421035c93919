/* Shows two alerts at boot, and only then registers. Opening it shows a third. */
#include <aes.h>

int main(void)
{
    int16_t id = appl_init();
    form_alert(1, "[1][First][Fine]");
    form_alert(1, "[1][Second][Good]");
    menu_register(id, "  Alerter");
    for (;;) {
        Message message;
        evnt_mesag(&message);
        if (message.type == AC_OPEN)
            form_alert(1, "[1][Third][Fine]");
    }
}
