/* Writes its id to the main process at boot, as the clients of a desktop's protocol do. Any message
 * makes it hold the screen until a click, as an about box does, and then write again. */
#include <aes.h>

enum { GREETING = 0x4700, MAIN_PROCESS = 0 };

int main(void)
{
    static int16_t greeting[8] = {GREETING};
    greeting[1] = appl_init();
    appl_write(MAIN_PROCESS, sizeof greeting, greeting);
    EventRequest click = {
        .kinds = MU_BUTTON | MU_TIMER, .clicks = 1, .button_mask = LEFT_BUTTON, .button_state = LEFT_BUTTON, .milliseconds = 20};
    for (;;) {
        Message message;
        evnt_mesag(&message);
        wind_update(BEG_UPDATE);
        while (!(evnt_multi(&click).kinds & MU_BUTTON)) {
        }
        wind_update(END_UPDATE);
        appl_write(MAIN_PROCESS, sizeof greeting, greeting);
    }
}
