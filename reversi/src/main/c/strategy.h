/* How the computer chooses its move. */
#pragma once

#include "rules.h"

/* False if the computer has no legal move. Equal moves are chosen between by XBIOS Random. */
bool strategy_choose(const Board *board, Move *chosen);
