#pragma once

#include <aes.h>

/* Notes an AES message by its name, with only the words that the manual defines for it. */
void note_message(const Message *message);
